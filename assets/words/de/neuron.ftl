### This translation is model-written.

diagram = Es multipliziert, addiert und wendet eine Kurve an. Zu jedem Schritt gibt es ein Bild.
    .action = Was tut das Neuron in diesem Diagramm eigentlich?
weights = Die beiden Gewichte sind die Koordinaten eines Vektors: { -vector } = { $vector }.
    .action = Jede Kante multipliziert ihre Eingabe mit einer Zahl: dem Gewicht.
units = Am Lineal zählt ein Schritt nach rechts { $first }, einer nach oben { $second }: die Gewichte.
    .action = Auf ein Lineal entlang { -vector } projizieren wir einen Schritt nach rechts und einen nach oben.
inputs = Die beiden Eingaben sind die Koordinaten eines Punktes: { -input } = { $point }.
    .action = Nun zeigen wir dem Neuron einen Punkt.
multiply = Auf dem Lineal ergeben die Schritte jeder Eingabe zusammen Gewicht mal Eingabe.
    .action = Die Eingaben zählen die Schritte zum Punkt. Wir projizieren sie auf das Lineal.
sum = Die Summe { -vector } · { -input } = { $dot_product } ist genau die Stelle des Punktes auf dem Lineal.
    .action = Wir addieren die beiden Produkte.
bias = Das verschobene Lineal zeigt { $score } statt { $dot_product }. Das ist der Score { -score }.
    .action = Wir addieren den Bias { -bias }, für jeden Punkt denselben. Er verschiebt das Lineal.
activation = Die Aktivierung macht aus dem Score { $score } die Ausgabe { $output }.
    .action = Zuletzt legen wir das Lineal waagerecht. Darauf steht eine Kurve: die Aktivierung { -activation }.
move = Auf dieser ganzen Geraden ist der Score 0 und die Ausgabe { $output }: Sie ist die Grenze.
    .action = Wir bewegen den Punkt, bis sein Score 0 ist, und halten den Score dort.
light = Ein Neuron liest also einen Punkt am Lineal ab und leuchtet jenseits der Grenze.
    .action = Nun färben wir die Ebene nach der Ausgabe: je höher, desto kräftiger.

inputs-heading = Eingaben
weights-heading = Gewichte
bias-heading = Bias
sum-heading = Summe
score-heading = Score
output-heading = Ausgabe
