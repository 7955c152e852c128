command-preferences = Tes réglages : langue, contraste élevé, plateau texte, analyses, rappels, défis, MP

preferences-title = Tes préférences. Appuie sur l'une pour la changer.
preferences-shared = -# Ton adversaire voit votre plateau commun de la même façon.
preference-language = **Langue : { $name }** · celle dans laquelle je te parle
preference-language-automatic = **Langue : comme ton Discord** · celle dans laquelle je te parle
preference-language-menu = Choisis une langue
language-automatic = Automatique
preference-high-contrast =
    { $on ->
        [yes] Contraste élevé : oui
       *[no] Contraste élevé : non
    }
    .about = pions unis et cerclés, sur fond bleu
preference-text-board =
    { $on ->
        [yes] Plateau texte : oui
       *[no] Plateau texte : non
    }
    .about = la position aussi en texte, pour les lecteurs d'écran
preference-reminders =
    { $on ->
        [yes] Rappels : oui
       *[no] Rappels : non
    }
    .about = un ping quand une partie lente t'attend
preference-challenges =
    { $on ->
        [yes] Défis : oui
       *[no] Défis : non
    }
    .about = si l'on peut te défier personnellement
preference-dms =
    { $on ->
        [yes] MP : oui
       *[no] MP : non
    }
    .about = tu reçois le plateau à chaque tour d'une partie lente
preference-details-first =
    { $on ->
        [yes] Détails d'abord : oui
       *[no] Détails d'abord : non
    }
    .about = une analyse s'ouvre sur sa courbe et ses chiffres, plutôt que sur une erreur

command-privacy = Vois ou supprime ce qu'Outflank garde sur toi
command-privacy-export = Reçois un fichier avec tout ce qu'Outflank garde sur toi
command-privacy-delete = Supprime tout ce qu'Outflank garde sur toi, après confirmation

privacy-export = Voici tout ce qu'Outflank garde sur toi. Les dates sont en millisecondes depuis 1970.
privacy-export-part = Voici le fichier { $number } sur { $files } de tout ce qu'Outflank garde sur toi. Les dates sont en millisecondes depuis 1970.
privacy-alt = Tes données, en JSON.
privacy-question = **Supprimer toutes tes données ?** Tu abandonnes tes parties en cours, quittes tes tournois et perds tes cotes, ta progression contre le bot, ta série, tes problèmes résolus, tes votes et tes préférences sur tous les serveurs. Tes adversaires gardent leurs parties, contre un joueur anonyme. C'est définitif.
privacy-deleted = Tes données sont supprimées. Si tu rejoues, tu repars de zéro.
privacy-kept = Rien n'a été supprimé.
button-delete = Supprimer
button-cancel = Annuler

command-admin = Pour les modérateurs
command-admin-abort = Arrête une partie en cours sur ce serveur, sans résultat
    .game = Le numéro de la partie
command-admin-void = Invalide le résultat d'une partie finie, et recalcule les cotes du serveur
    .game = Le numéro de la partie
command-admin-settings = Vois ou change les réglages de ce serveur
    .clock = La cadence des parties qui n'en précisent pas, comme 5+3 ou 1d
    .threads = Si chaque partie s'ouvre dans son propre fil
    .reminders = Si les joueurs qui tardent reçoivent un rappel dans les salons du serveur
    .puzzles = Le salon où publier le problème du jour, maintenant et chaque jour
    .language = La langue des messages visibles par tous (Automatique : celle de leurs joueurs)
    .private = Si les parties contre le bot, les stats, les classements et les animations sont privés ici

admin-aborted = La partie #{ $game } est arrêtée, sans résultat.
admin-voided = Le résultat de la partie #{ $game } est invalidé.
admin-rerated = Les cotes de ce serveur ont été recalculées.
admin-settings = **Réglages de ce serveur**
    `clock` : { $clock }, soit { $meaning }
    { $threads ->
        [yes] `threads` : chaque partie s'ouvre dans son fil
       *[no] `threads` : les parties s'ouvrent dans le salon
    }
    { $reminders ->
        [yes] `reminders` : les joueurs qui tardent ont un rappel dans le salon
       *[no] `reminders` : aucun rappel dans les salons de ce serveur
    }
admin-private =
    { $on ->
        [yes] `private` : les parties contre le bot, les stats, les classements et les animations sont privés
       *[no] `private` : les parties contre le bot, les stats, les classements et les animations sont publics
    }
admin-puzzles-off = `puzzles` : le problème du jour n'est pas publié
admin-puzzles-on = `puzzles` : le problème du jour est publié dans { $channel }
admin-puzzles-gone = `puzzles` : ⚠️ arrêté, car le salon a disparu. Choisis-en un autre.
admin-puzzles-forbidden = `puzzles` : ⚠️ arrêté, car je ne peux pas écrire dans { $channel }. Autorise-moi à le voir et à y envoyer des messages, puis choisis-le de nouveau.
admin-language = `language` : langue des messages visibles par tous : { $name }
admin-language-automatic = `language` : les messages visibles par tous sont dans la langue de leurs joueurs, ou sinon du serveur
button-stop-puzzles = Arrêter
