command-undo = Annule ton dernier coup ; un adversaire humain doit accepter
    .game = Le numéro de la partie, si tu en as plusieurs ici
command-draw = Propose la nulle à ton adversaire
    .game = Le numéro de la partie, si tu en as plusieurs ici

undo-open =
    { $asked }, { $asker } demande à **annuler** { $square } dans la [partie #{ $game }](<{ $link }>).
    -# La demande tient jusqu'au prochain coup.
undo-accepted = { $asked } a accepté l'annulation du coup dans la [partie #{ $game }](<{ $link }>).
undo-declined = { $asked } a refusé l'annulation du coup dans la [partie #{ $game }](<{ $link }>).
undo-withdrawn = { $asker } a retiré sa demande d'annulation dans la [partie #{ $game }](<{ $link }>).
undo-lapsed = L'annulation demandée par { $asker } a expiré : la [partie #{ $game }](<{ $link }>) a avancé.

draw-open =
    { $asked }, { $asker } propose la **nulle** dans la [partie #{ $game }](<{ $link }>).
    -# L'offre tient jusqu'au prochain coup.
draw-accepted = { $asked } a accepté la nulle dans la [partie #{ $game }](<{ $link }>).
draw-declined = { $asked } a refusé la nulle dans la [partie #{ $game }](<{ $link }>).
draw-withdrawn = { $asker } a retiré son offre de nulle dans la [partie #{ $game }](<{ $link }>).
draw-lapsed = La nulle proposée par { $asker } a expiré : la [partie #{ $game }](<{ $link }>) a avancé.
