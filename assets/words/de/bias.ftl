### This translation is model-written.

scores = Mit dem Bias { -bias } = { $first_bias } macht dieser Schnitt { $wrong } Fehler.
    .action = Ein Perzeptron schneidet beim Score 0. Und wenn das die falsche Stelle ist?
no-classes = Mit dem Bias { -bias } = { $first_bias } liegt der Schnitt hier.
    .action = { scores.action }
add = Der Bias wird zu seinem Score addiert, und ebenso zu allen anderen.
    .action = Der Schnitt muss bei 0 bleiben, also ändern wir die Scores. Folgen wir einem Punkt.
points-rise = Alle Scores steigen gleich stark: Die Punkte gleiten gemeinsam am Schnitt vorbei.
    .action = Wir erhöhen den Bias und achten auf die Punkte.
points-fall = Alle Scores sinken gleich stark: Die Punkte gleiten gemeinsam am Schnitt vorbei.
    .action = Wir senken den Bias und achten auf die Punkte.
ruler-rise = Alle Scores steigen gleich stark: Das Lineal gleitet samt Schnitt zurück.
    .action = Wir erhöhen den Bias und achten auf das Lineal.
ruler-fall = Alle Scores sinken gleich stark: Das Lineal gleitet samt Schnitt nach vorn.
    .action = Wir senken den Bias und achten auf das Lineal.
swap = Entweder gleiten die Punkte, oder Lineal und Schnitt gleiten in die Gegenrichtung.
    .action = Noch einmal von vorn: Wir zeichnen dieselbe Änderung auf zwei Arten.
agree = Es ist dasselbe Bild: Jeder Punkt hat in beiden denselben Score.
    .action = Nun richten wir beide aneinander aus.
boundary = In der Ebene ist der Schnitt die Grenze: die Gerade mit Score 0.
    .action = Wir behalten das verschobene Lineal und legen die Punkte zurück in die Ebene.
sway = Der Bias verschiebt die Grenze also beliebig am Lineal, dreht sie aber nie.
    .action = Wir ändern den Bias noch einmal und achten auf die Grenze.

points-view = Punkte gleiten
ruler-view = Lineal gleitet
