### This translation is model-written.

question = Beide Punkte erhalten dieselbe Antwort, doch bei einem ist es knapper.
    .action = Eine Grenze nennt die Klasse. Kann sie auch sagen, wie sicher das ist?
alone = Dieser Punkt erhält eine Klasse, doch nichts verrät, wie knapp es war.
    .action = { question.action }
ruler = Auf der Grenze ist der Score 0. Je weiter von 0, desto sicherer.
    .action = Ein Lineal entlang des Vektors { -vector } gibt jedem Punkt { -input } einen Score { -score }.
tilt = Die Höhe soll für diese Wahrscheinlichkeit { -probability } stehen.
    .action = Ein Score kann jede Zahl sein. Wir wollen eine Wahrscheinlichkeit von 0 bis 1.
curve = Das ist die Sigmoidfunktion. Sie macht aus jedem Score eine Wahrscheinlichkeit.
    .action = Diese Formel ergibt fast 0 für niedrige Scores und fast 1 für hohe.
point = Die Höhe der Kurve bei diesem Score ist seine Wahrscheinlichkeit: { $output }.
    .action = Wir bringen den knappen Fall zu seinem Score und dann hinauf zur Kurve.
feet = Jeder steht bei seinem Score.
    .action = Nun bringen wir die anderen zum Lineal.
land = Je näher ein Punkt der Höhe 0,5 ist, desto knapper die Entscheidung.
    .action = Wir heben jeden Punkt auf die Kurve.
flips = Die Grenze passiert den knappen Fall, seine Antwort kippt. Der klare Fall bleibt.
    .action = Ändern wir den Bias { -bias }, verschieben sich Kurve und Grenze gemeinsam.
bias = Jeder Punkt hat eine neue Wahrscheinlichkeit.
    .action = { flips.action }
same-bias = Jeder Punkt bleibt an seiner Stelle auf der Kurve.
    .action = Den Bias { -bias }, der zu jedem Score addiert wird, lassen wir unverändert.
back = Genau über der Grenze ist die Höhe immer 0,5.
    .action = Wir setzen den Bias zurück.
surface = Die Kurve überstreicht eine Fläche: eine Wahrscheinlichkeit für jeden Ort.
    .action = Wir bringen die Punkte in gleicher Höhe an ihren Platz zurück.
boundary = Die Grenze liegt bei { -probability } = 0,5. Je weiter davon, desto sicherer die Antwort.
    .action = Wir markieren die Höhe 0,5 und schauen wieder von oben.

close-call = knapper Fall
clear-case = klarer Fall
ruler-axis = Score { -score }
output-axis = Wahrscheinlichkeit: { $positive }
output-axis-without-classes = Wahrscheinlichkeit
huge-name = riesig
tiny-name = winzig
