# What the program needs to know about this language.

# Its own name for itself, as menus list it.
language-name = English
# The locales of Discord that get this language.
language-locales = en-US en-GB
# The Snowball stemmer for `/faq`, by its English name, or `none`.
language-stemmer = English
# Words that people type in a clock or a length of time, each with the English that it stands for.
# The units are s, m, h, d and w; `blitz`, `rapid` and `none` also count, as do the weekdays, `today`, `tomorrow`,
# `at`, `afternoon`, `evening`, `noon`, `:` between hours and minutes, and `-` in a date.
# A word with nothing after `=` is dropped.
language-time-words = none=none
# The same for words that count only in a date: the months, `next`, `every`, `after`, `morning`, `night`, `midnight`,
# and weekdays in the plural.
language-date-words = every=every
# Whether people write a time of day as `20h`: `yes` or `no`.
language-writes-times-with-h = no
# Which number of a date such as `8/1` comes first: `day`, `month` or `either`.
language-date-begins-with = either
