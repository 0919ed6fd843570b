### This translation is model-written.

mails = Kann ein Perzeptron lernen, „{ $positive }“ und „{ $negative }“ an den Wörtern zu erkennen?
count =
    { $noun ->
        [mail] Die Mail wird zu einer Spalte { -input }: Sie zählt, wie oft jedes Wort vorkommt.
       *[example] Das Beispiel wird zu einer Spalte { -input }: Sie zählt, wie oft jedes Wort vorkommt.
    }
    .action = Es braucht Zahlen, also zählen wir die markierten Wörter.
table =
    { $noun ->
        [mail] Jede Mail ist eine Spalte, mit einer Zeile je Merkmal.
       *[example] Jedes Beispiel ist eine Spalte, mit einer Zeile je Merkmal.
    }
    .action = Kann ein Perzeptron lernen, „{ $positive }“ von „{ $negative }“ zu unterscheiden?
table-of-words =
    { $noun ->
        [mail] Jede Mail ist eine Spalte, mit einer Zeile je Wort.
       *[example] Jedes Beispiel ist eine Spalte, mit einer Zeile je Wort.
    }
    .action = Dasselbe tun wir mit den anderen.
labels = Das Label { -label } ist die richtige Antwort: { $positive_label } für „{ $positive }“, { $negative_label } für „{ $negative }“.
start = Die Gewichte { -vector } beginnen bei 0, und damit auch jeder Score.
    .action =
        { $noun ->
            [mail] Jede Zeile erhält ein Gewicht, jede Mail einen Platz nach ihrem Score.
           *[example] Jede Zeile erhält ein Gewicht, jedes Beispiel einen Platz nach seinem Score.
        }
start-of-words = { start }
    .action =
        { $noun ->
            [mail] Jedes Wort erhält ein Gewicht, jede Mail einen Platz nach ihrem Score.
           *[example] Jedes Wort erhält ein Gewicht, jedes Beispiel einen Platz nach seinem Score.
        }
start-given = Jedes Gewicht beginnt beim vorgegebenen Wert.
    .action = { start.action }
ones =
    { $noun ->
        [mail] Der Bias { -bias } ist das Gewicht einer 1, die jede Mail hat.
       *[example] Der Bias { -bias } ist das Gewicht einer 1, die jedes Beispiel hat.
    }
test-again =
    { $noun ->
        [mail] Mail { $number } ist „{ $class }“, hat aber den Score { $score }: wieder ein Fehler.
       *[example] Beispiel { $number } ist „{ $class }“, hat aber den Score { $score }: wieder ein Fehler.
    }
    .action = { run-keep.action }
test-low =
    { $noun ->
        [mail] Mail { $number } ist „{ $class }“. Der Score müsste über 0 liegen, ist aber { $score }.
       *[example] Beispiel { $number } ist „{ $class }“. Der Score müsste über 0 liegen, ist aber { $score }.
    }
    .action = { test-tie.action }
test-high =
    { $noun ->
        [mail] Mail { $number } ist „{ $class }“. Der Score müsste unter 0 liegen, ist aber { $score }.
       *[example] Beispiel { $number } ist „{ $class }“. Der Score müsste unter 0 liegen, ist aber { $score }.
    }
    .action = { test-tie.action }
weights-positive-negative = „{ $positive_feature }“ spricht am stärksten für „{ $positive }“, „{ $negative_feature }“ für „{ $negative }“.
    .action = { weights-zero.action }
weights-positive = „{ $positive_feature }“ spricht am stärksten für „{ $positive }“.
    .action = { weights-zero.action }
weights-negative = „{ $negative_feature }“ spricht am stärksten für „{ $negative }“.
    .action = { weights-zero.action }
weights-zero = Jedes Merkmal hat das Gewicht 0, also spricht keines für eine Klasse.
    .action = Was haben die Gewichte gelernt?
classify-positive =
    { $noun ->
        [mail] Mail { $number } hat den Score { $score }, über 0. Das Perzeptron sagt also „{ $positive }“.
       *[example] Beispiel { $number } hat den Score { $score }, über 0. Das Perzeptron sagt also „{ $positive }“.
    }
    .action =
        { $noun ->
            [mail] Hier ist eine neue Mail ohne Label. Wir prüfen sie mit denselben Gewichten.
           *[example] Hier ist ein neues Beispiel ohne Label. Wir prüfen es mit denselben Gewichten.
        }
classify-negative =
    { $noun ->
        [mail] Mail { $number } hat den Score { $score }, unter 0. Das Perzeptron sagt also „{ $negative }“.
       *[example] Beispiel { $number } hat den Score { $score }, unter 0. Das Perzeptron sagt also „{ $negative }“.
    }
    .action = { classify-positive.action }
classify-tie-positive =
    { $noun ->
        [mail] Mail { $number } hat den Score { $score }: Gleichstand. Das Perzeptron sagt dann „{ $positive }“.
       *[example] Beispiel { $number } hat den Score { $score }: Gleichstand. Das Perzeptron sagt dann „{ $positive }“.
    }
    .action = { classify-positive.action }
classify-tie-negative =
    { $noun ->
        [mail] Mail { $number } hat den Score { $score }: Gleichstand. Das Perzeptron sagt dann „{ $negative }“.
       *[example] Beispiel { $number } hat den Score { $score }: Gleichstand. Das Perzeptron sagt dann „{ $negative }“.
    }
    .action = { classify-positive.action }
classify-outweighed = Hier wiegt „{ $negative_feature }“ mehr als „{ $positive_feature }“: Der Score { $score } ergibt „{ $negative }“.
    .action = Die Gewichte wissen nur, was { $rows } Beispiele sie gelehrt haben. Noch ein Versuch.

test-tie =
    { $noun ->
        [mail] Mail { $number } hat Score 0 und liegt auf keiner Seite. Das zählt als Fehler.
       *[example] Beispiel { $number } hat Score 0 und liegt auf keiner Seite. Das zählt als Fehler.
    }
    .action =
        { $turn ->
            [1] Der Score summiert die Gewichte, jedes mal seiner Zahl in der Spalte.
           *[other] { run-keep.action }
        }
test-close =
    { $noun ->
        [mail] Mail { $number } ist „{ $class }“, doch der Score { $score } ist zu knapp für { -tolerance } = { $tolerance }.
       *[example] Beispiel { $number } ist „{ $class }“, doch der Score { $score } ist zu knapp für { -tolerance } = { $tolerance }.
    }
    .action = { test-tie.action }
update-why =
    { $rule ->
        [error] Hier ist { -label } − { -prediction } = { $error } und { -step } = { $step }.
       *[agreement]
            { $side ->
                [positive] Der Score ist zu niedrig.
               *[negative] Der Score ist zu hoch.
            }
    }
update-how =
    { $side ->
        [positive]
            { $rate ->
                [1] Also addieren wir die Spalte zu den Gewichten.
               *[other] Wir addieren das { $rate }-Fache der Spalte zu den Gewichten.
            }
       *[negative]
            { $rate ->
                [1] Also ziehen wir die Spalte von den Gewichten ab.
               *[other] Wir ziehen das { $rate }-Fache der Spalte von den Gewichten ab.
            }
    }
update-again = { update-why } { update-how }
update-positive = Der Score steigt auf { $new_score }. Die anderen nutzen dieselben Gewichte und wandern mit.
    .action = { update-again }
update-negative = Mit den neuen Gewichten sinkt der Score auf { $new_score }.
    .action = { update-again }

test-error =
    { $noun ->
        [mail] Mail { $number } hat den Score { $score }, also { -prediction } = { $prediction }. Das Label ist aber { $label }: ein Fehler.
       *[example] Beispiel { $number } hat den Score { $score }, also { -prediction } = { $prediction }. Das Label ist aber { $label }: ein Fehler.
    }
    .action = { test-tie.action }
keep-error =
    { $noun ->
        [mail] Mail { $number } hat den Score { $score }, also { -prediction } = { $prediction }. Das ist das Label: keine Korrektur.
       *[example] Beispiel { $number } hat den Score { $score }, also { -prediction } = { $prediction }. Das ist das Label: keine Korrektur.
    }
    .action = { test-tie.action }

# The counted words are the data's English columns, so the mails around them stay English.
mail-1 = { $viagra } { $and } bags { $of } gold from { $nigeria }
mail-2 = here are { $the } photos { $of } our trip
mail-3 = get { $viagra } at { $the } lowest price
mail-4 = lunch { $and } a cup { $of } tea today?
mail-5 = write to { $nigeria } { $and } claim { $the } prize
mail-6 = { $the } notes { $and } slides { $of } my talk
mail-7 = order { $viagra } { $and } pills from { $nigeria }
mail-8 = { $the } king { $of } { $viagra } { $and } lots { $of } pills { $and } tons { $of } fun

card-title =
    { $noun ->
        [mail] Mail { $number }
       *[example] Nr. { $number }
    }
heads-row =
    { $noun ->
        [mail] Mail
       *[example] Nr.
    }
bias-row = Bias { -bias }
label-row = Label { -label }
weights-head = Gewichte { -vector }
score-axis = Score
card-with-class = { card-title }: { $class }
