### This translation is model-written.

question = Wie kommt ein Perzeptron von diesem Punkt zu einer Antwort?
scores = Der Score { -score } eines Punktes ist seine Stelle auf dem Lineal entlang { -vector }.
    .action = Zuerst lässt es jeden Punkt auf ein Lineal fallen.
bare-scores = Noch ohne Bias ist der Score { -score } die Stelle, an der ein Punkt landet.
    .action = Zuerst lässt es jeden Punkt auf das Lineal entlang { -vector } fallen.
level = Ein Score kann aber jede Zahl sein. Wir wollen eine Antwort: { $low } oder 1.
    .action = Wir legen das Lineal waagerecht und betrachten die Scores.
identity-graph = Die einfachste Aktivierung ist die Identität.
    .action = Also wenden wir eine Funktion { -activation } an, die Aktivierung.
step-graph = Diese Aktivierung ist die Stufenfunktion. Ihr Graph springt beim Score 0.
    .action = { identity-graph.action }
sigmoid-graph = Diese Aktivierung ist die Sigmoidfunktion. Ihr Graph ist eine glatte Stufe.
    .action = { identity-graph.action }
identity-rise = Sie gibt jeden Score unverändert zurück und entscheidet nichts.
    .action = Die Höhe des Graphen ist die Ausgabe des jeweiligen Punktes.
step-rise = { step }
    .action = { identity-rise.action }
sigmoid-rise = Sie zeigt, wie sicher die Antwort ist: Nahe 1 heißt ja, nahe 0 heißt nein.
    .action = { identity-rise.action }
step =
    { $ties ->
        [negative] Die Stufe entscheidet: 1 bei einem Score über 0, sonst { $low }.
       *[positive] Die Stufe entscheidet: 1 bei einem Score ab 0, sonst { $low }.
    }
    .action = Für eine Antwort biegen wir den Graphen zu einer Stufe.
step-errs =
    { $wrong_before ->
        [one] Die Stufe entscheidet, doch bei { $wrong_before } Punkt antwortet sie falsch.
       *[other] Die Stufe entscheidet, doch bei { $wrong_before } Punkten antwortet sie falsch.
    }
    .action = { step.action }
sigmoid = Die Sigmoidfunktion wechselt an derselben Stelle, sagt aber nahe 0,5 „unsicher“.
    .action = Die Stufe verbirgt, wie knapp es war. Wir glätten sie.
mends = Nun wechselt sie bei { $middle }, wo der neue Score 0 ist. Die Fehlerzahl sinkt auf { $wrong_after }.
    .action = Die Antwort wechselt an der falschen Stelle. Der Bias verschiebt den Graphen.
slides = Der Graph rückt nach { $middle }: { -activation } formt die Antwort, der Bias platziert sie.
    .action = Um den Graphen zu verschieben, addieren wir zu jedem Score eine Zahl: den Bias.
home = Die Ausgabe für diesen Punkt ist { $output }, also antwortet das Perzeptron { $answer }.
    .action = Nun bringen wir die Punkte an ihren Platz zurück.
no-answer = Die Ausgabe für diesen Punkt ist { $output }: eine Zahl, aber noch keine Antwort.
    .action = { home.action }

output-axis = Ausgabe
score-axis = Score { -score }
score-name = Score
or-word = oder
identity-name = Identität:
step-name = Stufe:
sigmoid-name = Sigmoid:
if-word = falls
else-word = sonst
change-name = Bias-Änderung
bias-value = { -bias } = { $shift }
bias-change = Bias-Änderung = { $shift }
count = Fehler: { $wrong }
count-change = Fehler: { $first } → { $wrong }
answer = Antwort: { $name }
