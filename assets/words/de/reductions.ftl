### This translation is model-written.

cloud = Jeder Punkt besteht aus zwei Zahlen. Kann eine einzige die Klassen trennen?
distance = Jeder Punkt ist nun eine Zahl: eine Stelle auf einer Geraden.
    .action = Versuchen wir den Abstand des Punktes zum Ursprung.
cut =
    { $wrong ->
        [0] Der beste Kreis lässt keinen Punkt auf der falschen Seite.
        [one] Selbst der beste Kreis lässt { $wrong } Punkt auf der falschen Seite.
       *[other] Selbst der beste Kreis lässt { $wrong } Punkte auf der falschen Seite.
    }
    .action = Wir schieben einen Schnitt über die Gerade. In der Ebene ist er ein Kreis.
neighbours = Das sagt nur, wie dicht die Punkte liegen. Der beste Schnitt macht { $wrong } Fehler.
    .action = Oder wir zählen seine Nachbarn: die anderen Punkte in einem Kreis.
mean = Nun ist der Schnitt gerade, doch seine Neigung steht fest: { $wrong } Fehler.
    .action = Oder wir nehmen den Mittelwert seiner zwei Zahlen: Er fällt auf die Diagonale.
largest = Nun ist der Schnitt eine Ecke: { $wrong } Fehler.
    .action = Oder wir behalten nur die größere seiner zwei Zahlen.
smallest = Die Ecke zeigt in die andere Richtung: { $wrong } Fehler.
    .action = Oder nur die kleinere.
projection = Zeigt { -vector } in diese Richtung, macht der beste Schnitt { $wrong } Fehler.
    .action = Oder wir projizieren ihn auf ein Lineal entlang eines beliebigen Vektors { -vector }.
turn =
    { $wrong ->
        [0] Nun verläuft der Schnitt zwischen den Klassen und macht keinen Fehler.
       *[other] Passend zu den Daten gedreht, macht sie { $wrong } Fehler.
    }
    .action = Anders als die übrigen Regeln lässt sich diese aber drehen.
compare = Hier gewinnt die Projektion, weil sie sich passend dreht. Darum nutzt das Perzeptron sie.
    .action = Wir vergleichen den besten Schnitt jeder Regel.
compare-not-best = Nur die Projektion lässt sich stets passend drehen. Darum nutzt das Perzeptron sie.
    .action = { compare.action }

cloud-without-classes = Jeder Punkt besteht aus zwei Zahlen. Wie wird daraus eine?
neighbours-without-classes = Punkte im Gedränge erhalten die höchsten Zahlen.
    .action = { neighbours.action }
mean-without-classes = Der Mittelwert ordnet die Punkte entlang der Diagonalen.
    .action = { mean.action }
largest-without-classes = Jeder Punkt wandert an die Stelle seiner größten Koordinate.
    .action = { largest.action }
smallest-without-classes = Jeder Punkt wandert an die Stelle seiner kleinsten Koordinate.
    .action = { smallest.action }
projection-without-classes = Die Projektion ordnet die Punkte entlang { -vector }.
    .action = { projection.action }
turn-without-classes = Jede Richtung zeigt eine andere Sicht. Darum nutzt das Perzeptron die Projektion.
    .action = { turn.action }

distance-name = Abstand
neighbours-name = Nachbarn
mean-name = Mittelwert
largest-name = Maximum
smallest-name = Minimum
projection-name = Projektion
within = { $n } im Umkreis von { $radius }
tally = Fehler: { $wrong }
count = { $wrong } Fehler
