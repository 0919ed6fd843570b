### This translation is model-written.

ruler = Wir beginnen mit einem Vektor { -vector } und legen ein Lineal daran.
    .action = Wie kann ein Perzeptron diese beiden Klassen unterscheiden?
scores = Nun ist jeder Punkt nur noch eine Zahl: sein Score { -vector } · { -input }.
    .action = Wir lassen jeden Punkt auf das Lineal fallen und betrachten nur das Lineal.
cut =
    { $ties ->
        [negative] Bei einem Score über { $cut } lautet die Vorhersage „{ $positive }“.
       *[positive] Ab einem Score von { $cut } lautet die Vorhersage „{ $positive }“.
    }
    .action = Wir schneiden das Lineal durch und geben jeder Klasse eine Hälfte.
boundary = Sie alle fallen auf den Schnitt, bilden also eine Gerade: die Entscheidungsgrenze.
    .action = Zurück in der Ebene: Welche Orte haben genau den Score { $cut }?
sides = Die Grenze teilt jeder Klasse eine Seite der Ebene zu.
    .action = Jenseits der Grenze liegt jeder Score über dem Schnitt.
mistakes =
    { $wrong ->
        [one] Hier liegt { $wrong } von { $rows } Punkten falsch.
       *[other] Hier liegen { $wrong } von { $rows } Punkten falsch.
    }
    .action = Ein Punkt auf der falschen Seite ist ein Fehler.
no-mistakes = Hier gibt es keinen: Alle { $rows } Punkte liegen auf ihrer Seite.
    .action = Ein Punkt auf der falschen Seite wäre ein Fehler.
move = Die Grenze wandert mit dem Schnitt, dreht sich aber nie.
    .action = Wir verschieben den Schnitt und achten auf die Fehler.
bias = Die Zahl, die zu jedem Score hinzukommt, ist der Bias: { -bias } = { $bias }.
    .action = Zurück am Lineal verschieben wir alle Scores, bis der Schnitt bei 0 liegt.
no-bias = Zu den Scores kommt also nichts hinzu: Der Bias { -bias } ist 0.
    .action = Die Null des Lineals liegt schon auf dem Schnitt.
activation =
    { $ties ->
        [negative] Die Aktivierung { -activation } ist eine Stufe: 1 bei einem Score über 0, sonst { $low_answer }.
       *[positive] Die Aktivierung { -activation } ist eine Stufe: 1 bei einem Score ab 0, sonst { $low_answer }.
    }
    .action = Zuletzt machen wir aus jedem Score eine Antwort.
parts = Ein Vektor, ein Bias und eine Aktivierung: Das ist ein ganzes Perzeptron.
    .action = Was war also nötig, um die Klassen zu trennen?

output-name = Antwort
vector-does = { -vector } richtet das Lineal aus
bias-does = { -bias } setzt den Schnitt
activation-does = { -activation } gibt die Antwort
