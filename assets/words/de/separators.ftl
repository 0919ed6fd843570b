### This translation is model-written.

train = Viele Grenzen trennen die Trainingspunkte. Sind alle gleich gut?
    .action = Einige Punkte legen wir für einen Test beiseite. Mit dem Rest trainieren wir.
train-all = { train }
    .action = Wir trainieren mit all diesen Punkten. Andere liegen für einen Test bereit.
first = Das Perzeptron hält bei der ersten Grenze an, die keinen Fehler macht.
    .action = Ein Perzeptron besucht die Punkte der Reihe nach und lernt aus seinen Fehlern.
second = Dieselben Punkte ergeben in neuer Reihenfolge eine andere Grenze.
    .action = Wir mischen die Reihenfolge und trainieren neu.
second-same = Diesmal ergibt die neue Reihenfolge dieselbe Grenze.
    .action = { second.action }
orders = Jede Reihenfolge endet ohne Fehler auf den Trainingspunkten.
    .action = Wir mischen und trainieren weiter.
held-out = Diese hohlen Punkte sind neu: Keine Grenze wurde mit ihnen trainiert.
    .action = Nun zum Test. Wir holen die zurückgelegten Punkte.
judge = Nun steht an jeder Grenze, wie viele Fehler sie bei den neuen Punkten macht.
    .action = Wir testen jede Grenze und umkreisen neue Punkte auf der falschen Seite.
worst = Sie sind nicht gleich gut: Diese macht { $most_wrong } Fehler, die beste { $fewest_wrong }.
    .action = Welche Grenze ist die schlechteste?
no-worst = Diese Punkte zeigen keinen Unterschied: Alle Grenzen sind gleich gut.
    .action = Ist eine Grenze schlechter als die anderen?
margin = Der Abstand zum nächsten Trainingspunkt heißt Rand. Dieser ist der schmalste.
    .action = Um jede Grenze wächst ein Streifen, bis er einen Trainingspunkt berührt.
nearby = Diese Grenze schneidet die Scheiben. Ein neuer Punkt im Roten wäre ein Fehler.
    .action = Neue Punkte liegen meist nahe bei alten. Um jeden alten zeichnen wir eine Scheibe.
widen = Beim breitesten Rand liegt jede Scheibe sicher auf ihrer Seite.
    .action = Wir bewegen die Grenze so, dass ihr Rand wächst.
widest = Er ist so gut wie die beste Reihenfolge. Ein Perzeptron sucht ihn aber nicht.
    .action = Wie bewährt sich der breiteste Rand bei den neuen Punkten?
widest-more = Er schlägt hier jede Reihenfolge. Ein Perzeptron sucht ihn aber nicht.
    .action = { widest.action }
widest-fewer = Er lässt neuen Punkten den meisten Spielraum, doch eine Reihenfolge kann Glück haben.
    .action = { widest.action }

order-name = Folge { $order }
count = { $mistakes } Fehler
margin-name = Rand
