### This translation is model-written.

boundary = Der Bias { -bias } hält die Grenze vom Ursprung fern.
    .action = Ist der Bias etwas Besonderes oder nur ein weiteres Gewicht?
no-bias = Ist der Bias { -bias } gleich 0, muss die Grenze durch den Ursprung gehen.
    .action = { boundary.action }
one = Der Bias wirkt wie ein drittes Gewicht, für eine Koordinate, die immer 1 ist.
    .action = Der Score eines Punktes ist: Koordinaten mal Gewichte, plus Bias.
rise = Die Punkte liegen nun auf einem flachen Blatt in Höhe 1.
    .action = Also erhält jeder Punkt die dritte Koordinate 1. Wir zeichnen sie als Höhe.
vector = Der Score ist nun ein einziges Skalarprodukt, ohne Zusatz.
    .action = Auch der Gewichtsvektor erhält eine dritte Koordinate: den Bias.
plane = Sie bilden eine Ebene durch den Ursprung, senkrecht zum Vektor.
    .action = Welche Orte in diesem Raum haben genau den Score 0?
cut = Sie treffen sich in einer Geraden, genau über der Grenze vom Anfang.
    .action = Wir setzen die Höhe auf 1: Wo trifft diese Ebene das Blatt?
cut-unseen = Sie treffen sich außerhalb des Bildes, über der Grenze vom Anfang.
    .action = { cut.action }
upright = Die Ebene steht aufrecht, also liegt die Grenze genau über dem Ursprung.
    .action = Wir bringen den Bias auf 0 und achten auf die Ebene.
tilt = Die Ebene kippt nur um den Ursprung, und doch verschiebt sich die Grenze.
    .action = Nun ändern wir den Bias.
no-tilt = Die Ebene bleibt aufrecht, und die Grenze bleibt, wo sie ist.
    .action = Wir lassen den Bias bei 0.
back = Es ist dasselbe Bild: Der Bias war nur ein weiteres Gewicht.
    .action = Wir setzen den Bias zurück und schauen von oben, wie am Anfang.

height-axis = Höhe
stretched-height-axis = Höhe (nicht maßstäblich)
score-name = Score
origin-name = Ursprung
boundary-name = Grenze
plane-name = Ebene
