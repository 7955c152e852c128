language-name = Deutsch
language-locales = de
language-stemmer = German
language-time-words =
    sekunde=s sekunden=s sek=s
    minute=m minuten=m min=m
    stunde=h stunden=h std=h stdn=h st=h
    tag=d tage=d tagen=d tages=d tg=d t=d
    woche=w wochen=w wo=w
    ein=1 eine=1 einer=1 einem=1 einen=1 zwei=2 drei=3 vier=4 fünf=5 funf=5 fuenf=5 sechs=6 sieben=7 acht=8 neun=9 zehn=10
    zwölf=12 zwolf=12 zwoelf=12 vierzehn=14 fünfzehn=15 funfzehn=15 fuenfzehn=15 zwanzig=20 dreißig=30 dreissig=30
    plus=+
    pro= je= jeweils= jeder= jeden= für= fur= fuer= zug= züge= zuge= zuege= spieler= seite= person= partie=
    in= nach= und= zeit= bedenkzeit= inkrement= zuschlag= bonus= pause=
    blitz=blitz blitzpartie=blitz blitzen=blitz blitzschach=blitz
    rapid=rapid schnell=rapid schnellpartie=rapid schnellschach=rapid
    keine=none kein=none keins=none keiner=none ohne=none nichts=none nein=none aus=none
    montag=monday dienstag=tuesday mittwoch=wednesday donnerstag=thursday freitag=friday samstag=saturday sonnabend=saturday
    sonntag=sunday heute=today morgen=tomorrow uhr=: abend=evening abends=evening nachmittag=afternoon mittag=noon am= um=at
language-date-words =
    januar=january jänner=january februar=february märz=march maerz=march april=april mai=may juni=june juli=july
    august=august september=september oktober=october okt=october november=november dezember=december dez=december den=
    nächsten=next naechsten=next nächster=next kommenden=next diesen=this immer=every montags=mondays dienstags=tuesdays
    mittwochs=wednesdays donnerstags=thursdays freitags=fridays samstags=saturdays sonntags=sundays jeden=every
    übermorgen=aftertomorrow morgens=morning vormittag=morning nacht=night nachts=night mitternacht=midnight mo=monday
    mo.=monday montagabend=mondayevening di=tuesday di.=tuesday dienstagabend=tuesdayevening mi=wednesday mi.=wednesday
    mittwochabend=wednesdayevening do=thursday do.=thursday donnerstagabend=thursdayevening fr=friday fr.=friday
    freitagabend=fridayevening sa=saturday sa.=saturday samstagabend=saturdayevening so=sunday so.=sunday
    sonntagabend=sundayevening
language-writes-times-with-h = no
language-date-begins-with = day
