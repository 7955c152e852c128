language-name = Français
language-locales = fr
language-stemmer = French
language-time-words =
    secondes=s seconde=s secs=s sec=s minutes=m minute=m mins=m min=m mn=m mns=m heures=h heure=h hrs=h hr=h
    jours=d jour=d journées=d journée=d journees=d journee=d jrs=d jr=d j=d semaines=w semaine=w sem=w
    un=1 une=1 deux=2 trois=3 quatre=4 cinq=5 six=6 sept=7 huit=8 neuf=9 dix=10 douze=12 quatorze=14 quinze=15
    vingt=20 trente=30 zéro=0 plus=+
    par= pour= chaque= coup= coups= tour= tours= chacun= chacune= joueur= joueurs= partie= cadence=
    dans= après= apres= et= avec= de= le= en= incrément= increment= pause= pauses=
    blitz=blitz éclair=blitz eclair=blitz rapide=rapid rapides=rapid
    aucune=none aucun=none aucunes=none aucuns=none sans=none rien=none non=none pas=none
    lundi=monday mardi=tuesday mercredi=wednesday jeudi=thursday vendredi=friday samedi=saturday dimanche=sunday
    aujourd'hui=today aujourd’hui=today demain=tomorrow à=at a=at ce= soir=evening après-midi=afternoon midi=noon
language-date-words =
    janvier=january janv=january février=february fevrier=february févr=february mars=march avril=april avr=april mai=may
    juin=june juillet=july juil=july août=august aout=august septembre=september octobre=october novembre=november
    décembre=december decembre=december déc=december er= prochain=next tous=every les= lundis=mondays mardis=tuesdays
    mercredis=wednesdays jeudis=thursdays vendredis=fridays samedis=saturdays dimanches=sundays sept=september chaque=every
    après=after apres=after après-demain=aftertomorrow apres-demain=aftertomorrow du= matin=morning nuit=night
    minuit=midnight lun.=monday mar.=tuesday mer.=wednesday jeu.=thursday ven.=friday sam.=saturday dim.=sunday
language-writes-times-with-h = yes
language-date-begins-with = day
