//! The options that say when a tournament is played, and their suggestions.

use serenity::all::CreateAutocompleteResponse;

use crate::{
    club::{
        Refusal,
        tournament::{DateOrder, Repeat, WantedTime, Zone},
    },
    discord::shared::{autocomplete::suggestions, invocations::Context},
    text::{Language, text},
};

/// The zones that are suggested before anything is typed.
const COMMON_ZONES: [&str; 10] = [
    "Europe/London",
    "Europe/Paris",
    "Europe/Berlin",
    "Europe/Madrid",
    "America/New_York",
    "America/Los_Angeles",
    "America/Mexico_City",
    "America/Sao_Paulo",
    "Asia/Tokyo",
    "UTC",
];

#[derive(Clone, Copy, poise::ChoiceParameter)]
pub enum RepeatChoice {
    #[name = "repeat-weekly"]
    Weekly,
    #[name = "repeat-monthly"]
    Monthly,
}

impl From<RepeatChoice> for Repeat {
    fn from(choice: RepeatChoice) -> Repeat {
        match choice {
            RepeatChoice::Weekly => Repeat::Weekly,
            RepeatChoice::Monthly => Repeat::Monthly,
        }
    }
}

/// Reads `begins` or `ends`. Text such as `20h` is in doubt if there is a zone to read a time in, or
/// if the reader's language writes times that way.
pub fn time_option(
    language: Language,
    text: Option<String>,
    has_zone: bool,
) -> Result<Option<WantedTime>, Refusal> {
    let Some(text) = text else { return Ok(None) };
    let wanted: WantedTime = language.read_date(&text)?;
    let wanted = match text!(language, "language-date-begins-with").as_str() {
        "day" => wanted.in_order(DateOrder::DayFirst),
        "month" => wanted.in_order(DateOrder::MonthFirst),
        _ => wanted,
    };
    let is_in_doubt = has_zone || text!(language, "language-writes-times-with-h") == "yes";
    Ok(Some(if is_in_doubt { wanted.doubting(&text) } else { wanted }))
}

pub async fn zones(_: Context<'_>, typed: &str) -> CreateAutocompleteResponse {
    let names = if typed.trim().is_empty() {
        COMMON_ZONES.map(str::to_owned).into()
    } else {
        Zone::names_like(typed)
    };
    suggestions(names.into_iter().map(|name| (name.clone(), name)))
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use jiff::civil::{Weekday, date, time};

    use super::*;
    use crate::club::tournament::{Span, WantedDay};

    fn read(locale: &str, typed: &str) -> Result<WantedTime, Refusal> {
        time_option(Language::of_locale(locale), Some(typed.to_owned()), false).map(Option::unwrap)
    }

    #[test]
    fn each_language_has_its_own_way_to_say_friday_evening() {
        let friday = WantedTime::At(WantedDay::Weekday(Weekday::Friday), time(20, 30, 0, 0));
        let cases = [
            ("fr", "vendredi à 20h30"),
            ("de", "am Freitag um 20:30 Uhr"),
            ("es-ES", "el viernes a las 20:30"),
            ("pt-BR", "sexta-feira às 20h30"),
            ("ja", "金曜日の20時30分"),
            ("ja", "金曜 ２０時半"),
            ("ja", "金曜日の午後8時半"),
            ("es-ES", "viernes a las 8:30 de la tarde"),
        ];
        for (locale, typed) in cases {
            assert_eq!(read(locale, typed), Ok(friday), "{typed}");
        }
    }

    #[test]
    fn each_language_has_its_own_way_to_write_a_date() {
        let zone: Zone = "UTC".parse().unwrap();
        let now = zone.exactly(date(2027, 1, 1).at(12, 0, 0, 0)).unwrap();
        let cases = [
            ("fr", "vendredi 8 janvier à 20h"),
            ("fr", "le 08/01/2027 à 20:00"),
            ("fr", "vendredi prochain à 20h"),
            ("de", "Freitag, den 8. Januar um 20 Uhr"),
            ("de", "nächsten Freitag 20:00"),
            ("es-ES", "el 8 de enero de 2027 a las 20:00"),
            ("es-ES", "el próximo viernes 20:00"),
            ("pt-BR", "8 de janeiro às 20h"),
            ("pt-BR", "8/1 20:00"),
            ("pt-BR", "dia 8/jan 20:00"),
            ("ja", "2027年1月8日 20時"),
            ("ja", "1月8日 20時"),
            ("ja", "1/8 20:00"),
            ("ja", "1月8日(金) 20:00"),
            ("de", "Fr, 08.01.2027, 20.00 Uhr"),
            ("es-ES", "el viernes que viene 20:00"),
        ];
        for (locale, typed) in cases {
            let moment =
                read(locale, typed).and_then(|wanted| wanted.moment(Some(&zone), now, now, 30));
            assert_eq!(
                moment.map(|at| zone.local(at)),
                Ok(date(2027, 1, 8).at(20, 0, 0, 0)),
                "{typed}"
            );
        }
    }

    #[test]
    fn each_language_has_its_own_way_to_say_every_friday() {
        let fridays = WantedTime::At(WantedDay::Every(Weekday::Friday), time(20, 0, 0, 0));
        let cases = [
            ("en-US", "Fridays 20:00"),
            ("en-US", "every Friday at 8pm"),
            ("fr", "tous les vendredis à 20h"),
            ("fr", "chaque vendredi à 20h"),
            ("de", "jeden Freitag um 20 Uhr"),
            ("de", "freitags 20:00"),
            ("es-ES", "todos los viernes a las 20:00"),
            ("pt-BR", "toda sexta às 20h"),
            ("ja", "毎週金曜日の20時"),
        ];
        for (locale, typed) in cases {
            assert_eq!(read(locale, typed), Ok(fridays), "{typed}");
        }
    }

    #[test]
    fn a_word_with_two_meanings_has_the_one_that_fits() {
        assert_eq!(read("pt-BR", "15/dez 20:00"), read("en-US", "15 December 20:00"));
        assert_eq!(read("fr", "8 sept. à 20h"), read("en-US", "8 September 20:00"));
        assert_eq!(read("pt-BR", "dez minutos"), read("en-US", "10m"));
        assert_eq!(
            read("pt-BR", "depois de amanhã 20h"),
            read("en-US", "day after tomorrow 20:00")
        );
        assert_eq!(read("pt-BR", "depois de 2 horas"), read("en-US", "2 hours"));
        assert_eq!(read("ja", "金曜の夜12時"), Err(Refusal::PastMidnight));
        assert_eq!(read("pt-BR", "1 dia e 12 horas"), read("en-US", "36 hours"));
        assert_eq!(read("pt-BR", "sexta às dez da noite"), read("en-US", "Friday 22:00"));
        for typed in ["dia 5 20h", "dia 8 à noite", "sexta, dia 15"] {
            assert_eq!(read("pt-BR", typed), Err(Refusal::BadTime), "{typed}");
        }
        assert_eq!(read("es-ES", "cada 2 semanas"), Err(Refusal::OnlyWeekdaysRepeat));
    }

    #[test]
    fn hours_are_a_length_unless_they_could_be_taken_for_a_time() {
        let after = |minutes: u64| Ok(WantedTime::After(Span(Duration::from_secs(60 * minutes))));
        assert_eq!(read("es-ES", "2,5 horas"), after(150));
        for (locale, typed) in [("en-US", "20h"), ("fr", "dans 20h"), ("ja", "20時間")] {
            assert_eq!(read(locale, typed), after(20 * 60), "{typed}");
        }
        for (locale, typed) in
            [("fr", "ce soir à 20h"), ("pt-BR", "às 20h"), ("es-ES", "a las 20h"), ("de", "um 20h")]
        {
            assert_eq!(
                read(locale, typed),
                Ok(WantedTime::At(WantedDay::Soonest, time(20, 0, 0, 0))),
                "{typed}"
            );
        }
        assert!(matches!(read("fr", "20h"), Ok(WantedTime::Either(..))));
    }
}
