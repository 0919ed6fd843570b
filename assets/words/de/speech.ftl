### How a lecture reads mathematics aloud. Each value is a part of the formula, already in words.
### This translation is model-written.
### A comma is a pause.
###
### Where a message's name ends in a symbol, that is its letters or else its name in Unicode.
### A sign with no message is silent. A letter or a function with none is said as it is written.

## Full stops that end no sentence

# With commas between them. What a voice should say for one may follow it in brackets.
abbreviations =
    z. B. (zum Beispiel), d. h. (das heißt), u. a. (unter anderem), z. T. (zum Teil),
    i. A. (im Allgemeinen), i. d. R. (in der Regel), u. U. (unter Umständen), v. a. (vor allem),
    o. B. d. A. (ohne Beschränkung der Allgemeinheit), bzw. (beziehungsweise), bzgl. (bezüglich),
    bspw. (beispielsweise), ca. (circa), ggf. (gegebenenfalls), evtl. (eventuell),
    vgl. (vergleiche), inkl. (inklusive), sog. (sogenannte), mind. (mindestens), Abb. (Abbildung),
    Abschn. (Abschnitt), Bsp. (Beispiel), Def. (Definition), Gl. (Gleichung), Kap. (Kapitel),
    Tab. (Tabelle), Nr. (Nummer), Mio. (Millionen), Dr. (Doktor), Prof. (Professor), al., vs., St.
# For a language that writes "3." for "third": the words that come before an ordinal, and after one.
before-ordinal =
    der die das dem den des im am vom zum zur beim ins jede jeder jedem jeden jedes
    ein eine einem einen einer eines seine seinem seinen seiner ihre ihrem ihren ihrer
after-ordinal =
    Epoche Durchlauf Durchgang Schritt Iteration Ordnung Grades Ableitung Komponente
    Hauptkomponente Quadrant Quadranten Auflage Semester Jahrhundert Jahrhunderts Januar Februar
    März April Mai Juni Juli August September Oktober November Dezember
# How it is said. $before is the word before it in small letters, or none. $after is the next word.
ordinal = { $number ->
    [0] nullt
    [1] erst
    [2] zweit
    [3] dritt
    [4] viert
    [5] fünft
    [6] sechst
    [7] siebt
    [8] acht
    [9] neunt
    [10] zehnt
    [11] elft
    [12] zwölft
    [13] dreizehnt
    [14] vierzehnt
    [15] fünfzehnt
    [16] sechzehnt
    [17] siebzehnt
    [18] achtzehnt
    [19] neunzehnt
   *[other] { $number }st
}{ $before ->
    [die] e
    [das] e
    [eine] e
    [jede] e
    [jeder] e
    [jedes] e
    [none] { $after ->
        [Durchlauf] er
        [Durchgang] er
        [Schritt] er
       *[other] e
    }
    [der] { $after ->
        [Durchlauf] e
        [Durchgang] e
        [Schritt] e
        [Punkt] e
        [Fehler] e
       *[other] en
    }
   *[other] { $after ->
        [Ordnung] er
       *[other] en
    }
}

## Constructions

applied = { $function } von { $argument }
# An operator that takes limits, with the first term after it.
operated = { $operator } von { $argument }
percent = { $number } Prozent
# The sign of a number, as in −1.
leading-minus-sign = minus
leading-plus-sign = plus
product = { $left } mal { $right }
# A sum that is multiplied or divided by.
quantity = Klammer auf, { $sum } , Klammer zu ,
fraction = { $top } durch { $bottom }
long-fraction = { $top } , das Ganze durch { $bottom }
fraction-1-over-2 = ein halb
fraction-1-over-3 = ein Drittel
fraction-1-over-4 = ein Viertel
# Subtitles write it this way too.
binomial = { $top } über { $bottom }
square-root = Wurzel aus { $body }
cube-root = dritte Wurzel aus { $body }
root = { $index }-te Wurzel aus { $body }
subscript = { $base } { $index }
# Brackets that are raised to a power.
whole = { $base }, das Ganze
power = { $base } hoch { $exponent }
over-range = { $operator } über { $range }
between-limits = { $operator } von { $lower } bis { $upper }
approaching = { $operator } für { $range }

## Powers with a name of their own

power-2 = { $base } zum Quadrat
power-3 = { $base } hoch drei
power-T = { $base } transponiert
# ⊤
power-down-tack = { $base } transponiert
# ∘
power-ring-operator = { $base } Grad
# ′
power-prime = { $base } Strich
# ″
power-double-prime = { $base } zwei Strich
# *
power-asterisk = { $base } Stern
# ∗
power-asterisk-operator = { $base } Stern
# ⋆
power-star-operator = { $base } Stern

## Brackets

# ‖‖
group-double-vertical-line-double-vertical-line = Norm von { $body }
# ||
group-vertical-line-vertical-line = Betrag von { $body }
# ⌊⌋
group-left-floor-right-floor = { $body } abgerundet
# ⌈⌉
group-left-ceiling-right-ceiling = { $body } aufgerundet
# ⟨⟩
group-mathematical-left-angle-bracket-mathematical-right-angle-bracket = Skalarprodukt von { $body }

## Accents

accent-hat = { $base } Dach
accent-macron = { $base } quer
accent-overline = { $base } quer
accent-tilde = { $base } Schlange
accent-dot = { $base } Punkt

## Operators that take limits

# ∑
large-n-ary-summation = Summe
# ∏
large-n-ary-product = Produkt
# ∫
large-integral = Integral
large-lim = Limes
large-max = Maximum
large-min = Minimum
large-argmax = Arg Max
large-argmin = Arg Min

## Functions

name-sin = Sinus
name-cos = Kosinus
name-tan = Tangens
name-ln = natürlicher Logarithmus
name-log = Logarithmus
name-sgn = Signum
name-sign = Signum
name-exp = Exponentialfunktion
name-det = Determinante

## Signs

# =
sign-equals-sign = gleich
# ≠
sign-not-equal-to = ungleich
# <
sign-less-than-sign = kleiner als
# >
sign-greater-than-sign = größer als
# ≤
sign-less-than-or-equal-to = kleiner gleich
# ⩽
sign-less-than-or-slanted-equal-to = kleiner gleich
# ≥
sign-greater-than-or-equal-to = größer gleich
# ⩾
sign-greater-than-or-slanted-equal-to = größer gleich
# ≈
sign-almost-equal-to = ungefähr gleich
# ≡
sign-identical-to = identisch gleich
# ≔
sign-colon-equals = definiert als
# ∝
sign-proportional-to = proportional zu
# ∈
sign-element-of = aus
# ∉
sign-not-an-element-of = nicht in
# ⊂
sign-subset-of = Teilmenge von
# ⊆
sign-subset-of-or-equal-to = Teilmenge von
# ⊥
sign-up-tack = senkrecht zu
# ∥
sign-parallel-to = parallel zu
# ≪
sign-much-less-than = viel kleiner als
# ≫
sign-much-greater-than = viel größer als
# →
sign-rightwards-arrow = gegen
# ⟶
sign-long-rightwards-arrow = gegen
# ↦
sign-rightwards-arrow-from-bar = wird abgebildet auf
# ←
sign-leftwards-arrow = wird zu
# ⟵
sign-long-leftwards-arrow = wird zu
# ⇒
sign-rightwards-double-arrow = daraus folgt
# ⟹
sign-long-rightwards-double-arrow = daraus folgt
# ⇔
sign-left-right-double-arrow = genau dann, wenn
# ⟺
sign-long-left-right-double-arrow = genau dann, wenn
# +
sign-plus-sign = plus
# −
sign-minus-sign = minus
# ±
sign-plus-minus-sign = plus minus
# ×
sign-multiplication-sign = mal
# *
sign-asterisk = mal
# ∗
sign-asterisk-operator = mal
# ·
sign-middle-dot = mal
# ⋅
sign-dot-operator = mal
# /
sign-solidus = durch
# ÷
sign-division-sign = geteilt durch
# ∘
sign-ring-operator = nach
# ∣
sign-divides = gegeben
# |
sign-vertical-line = gegeben
# ∞
sign-infinity = unendlich
# %
sign-percent-sign = Prozent
# °
sign-degree-sign = Grad
# ∇
sign-nabla = Gradient von
# ∂
sign-partial-differential = partiell
# ∀
sign-for-all = für alle
# ∃
sign-there-exists = es gibt
# …
sign-horizontal-ellipsis = und so weiter
# ⋯
sign-midline-horizontal-ellipsis = und so weiter
# !
sign-exclamation-mark = Fakultät
# ∪
sign-union = vereinigt mit
# ∩
sign-intersection = geschnitten mit
# ∧
sign-logical-and = und
# ∨
sign-logical-or = oder
# ¬
sign-not-sign = nicht
# ′
sign-prime = Strich
# ″
sign-double-prime = zwei Strich
# √
sign-square-root = Wurzel aus
# ²
sign-superscript-two = zum Quadrat
# ³
sign-superscript-three = hoch drei
# ℓ
sign-script-small-l = l
# ᵀ
sign-modifier-letter-capital-t = transponiert

## Letters, spelled so that a voice says them rightly

# ı
letter-latin-small-letter-dotless-i = i
# ȷ
letter-latin-small-letter-dotless-j = j
letter-a = a
letter-A = A
letter-y = Ypsilon
letter-Y = Ypsilon
letter-alpha = Alpha
letter-beta = Beta
letter-gamma = Gamma
letter-delta = Delta
letter-epsilon = Epsilon
letter-zeta = Zeta
letter-eta = Eta
letter-theta = Theta
letter-iota = Jota
letter-kappa = Kappa
letter-lamda = Lambda
letter-mu = Mü
letter-nu = Nü
letter-xi = Xi
letter-omicron = Omikron
letter-pi = Pi
letter-rho = Rho
letter-sigma = Sigma
letter-tau = Tau
letter-upsilon = Ypsilon
letter-phi = Phi
letter-chi = Chi
letter-psi = Psi
letter-omega = Omega
