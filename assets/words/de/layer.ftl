### This translation is model-written.

neuron = Ein Neuron gibt { -input } einen Score. Auf seiner Geraden ist der Score 0.
    .action = Was verraten mehrere Neuronen über einen Punkt, was eines nicht kann?
neuron-on-data = { neuron }
    .action = Nehmen wir einen Datenpunkt. Was verraten mehrere Neuronen über ihn?
layer =
    { $neurons ->
        [2] Zwei Neuronen, zwei Geraden, zwei Scores für einen Punkt: Das ist eine Schicht.
        [3] Drei Neuronen, drei Geraden, drei Scores für einen Punkt: Das ist eine Schicht.
       *[4] Vier Neuronen, vier Geraden, vier Scores für einen Punkt: Das ist eine Schicht.
    }
    .action = Weitere Neuronen kommen hinzu, jedes mit eigenem Vektor, Bias und eigener Gerade.
outputs = Eine Ausgabe ist wie eine Lampe: heller auf der gefärbten Seite ihres Neurons.
    .action = Die Aktivierung { -activation } macht aus jedem Score eine Ausgabe.
move = Kreuzt der Punkt eine Gerade, wird die Lampe dieses Neurons heller oder dunkler.
    .action = Wir bewegen den Punkt und achten auf die Lampen.
wires = Die Kanten eines Neurons tragen seinen Vektor, der kleine Pfeil seinen Bias.
    .action = Nun zeichnen wir dieselbe Schicht mit Knoten und Kanten.
stack = Jeder Vektor ist eine Zeile der Matrix { -matrix }. Die Bias-Werte bilden die Spalte { -bias }.
    .action = Wir schreiben die Zahlen der Kanten untereinander, Neuron für Neuron.
product = Jede Zeile ist ein Neuron. So liefert eine Formel alle Ausgaben auf einmal.
    .action = Wir multiplizieren eine Zeile mit { -input }, addieren ihren Bias und wenden { -activation } an.
rows = Dieselben Zahlen, transponiert: Die Vektoren sind die Spalten von { -transposed }.
    .action = Programme schreiben den Punkt oft als Zeile.
regions =
    { $regions ->
        [1] In diesem ganzen Gebiet leuchten dieselben Lampen.
       *[other] Jedes Gebiet hat sein Muster: Zusammen verraten die Lampen, wo ein Punkt liegt.
    }
    .action = Was verraten die Ausgaben also? Wir testen einen Punkt in jedem Gebiet.

score-heading = Score
output-heading = Ausgabe
