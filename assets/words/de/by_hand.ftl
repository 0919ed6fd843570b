### This translation is model-written.

guess = Wir schätzen zunächst eine Gerade, die die beiden Klassen trennt.
    .action = Lassen sich diese Punkte nur mit Bleistift und Lineal klassifizieren?
perpendicular = Daran legen wir das Lineal. Es hat noch keine Skala.
    .action = Senkrecht zur Schätzung ziehen wir eine Gerade durch den Ursprung.
vector = Die Länge ist beliebig. Wir messen entlang beider Achsen: { -vector } = { $vector }.
    .action = Darauf zeichnen wir einen Vektor { -vector }, hin zur Seite für „{ $positive }“.
score = Nun hat jeder Ort, { -input }₁ nach rechts und { -input }₂ nach oben, einen Score.
    .action = Diese beiden Zahlen setzen wir in eine Formel ein.
marks = Der Ursprung hat Score 0, die Spitze { $tip_score }. Den Rest teilen wir gleichmäßig ein.
    .action = Für die Skala berechnen wir zuerst den Score an der Pfeilspitze.
crossing = Beide Koordinaten ändern sich, doch auf der ganzen Geraden ist der Score { $cut }.
    .action = Wir lesen ab, wo die Schätzung das Lineal kreuzt, und gehen an ihr entlang.
bias = So kommt zu jedem Score { $bias } hinzu. Diese Zahl ist der Bias { -bias }.
    .action = Wir verschieben das Lineal, bis die geschätzte Gerade den Score 0 hat.
no-bias = Zu den Scores kommt also nichts hinzu: Der Bias { -bias } ist 0.
    .action = Die geschätzte Gerade hat schon den Score 0.
try-positive =
    { $ties ->
        [negative] Sein Score ist größer als 0, also sagt die Formel „{ $positive }“ vorher.
       *[positive] Sein Score ist mindestens 0, also sagt die Formel „{ $positive }“ vorher.
    }
    .action = Die Formel ist fertig. Wir testen sie an einem Punkt.
try-negative =
    { $ties ->
        [negative] Sein Score ist höchstens 0, also sagt die Formel „{ $negative }“ vorher.
       *[positive] Sein Score ist kleiner als 0, also sagt die Formel „{ $negative }“ vorher.
    }
    .action = { try-positive.action }
accuracy = Die Gerade ordnet { $right } von { $rows } Punkten richtig ein: { $accuracy } Genauigkeit.
    .action = So prüfen wir jeden Punkt und umkreisen die Fehler.
logistic = Mit logistischer Regression findet er { -vector } = { $logistic_vector } und { -bias } = { $logistic_bias }.
    .action = Könnte ein Computer die Gerade besser legen?
better = Der Computer ist besser: { $logistic_right } Punkte richtig, von Hand { $right }.
    .action = Nur im hellen Streifen zwischen ihnen entscheiden die Geraden verschieden.
worse = Der Computer ist schlechter: { $logistic_right } Punkte richtig, von Hand { $right }.
    .action = { better.action }
as-well = Beide haben { $right } Punkte richtig: Bleistift und Lineal sind genauso gut.
    .action = { better.action }
no-line = Die logistische Regression, ein Standardverfahren, findet hier keine Gerade.
    .action = { logistic.action }

origin-name = Ursprung
by-hand-name = von Hand
logistic-name = Computer
