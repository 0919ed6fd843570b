### How a lecture reads mathematics aloud. Each value is a part of the formula, already in words.
### A comma is a pause.
###
### Where a message's name ends in a symbol, that is its letters or else its name in Unicode.
### A sign with no message is silent. A letter or a function with none is said as it is written.

## Full stops that end no sentence

# With commas between them. What a voice should say for one may follow it in brackets.
abbreviations = e.g., i.e., cf., vs., al., fig., eq., Dr., Mr., Mrs., Ms., Prof., St.
# For a language that writes "3." for "third": the words that come before an ordinal, and after one.
before-ordinal = { "" }
after-ordinal = { "" }
# How it is said. $before is the word before it in small letters, or none. $after is the next word.
ordinal = { $before ->
   *[other] { $after ->
       *[other] { $number }.
    }
}

## Constructions

applied = { $function } of { $argument }
# An operator that takes limits, with the first term after it.
operated = { $operator } of { $argument }
percent = { $number } percent
# The sign of a number, as in −1.
leading-minus-sign = minus
leading-plus-sign = plus
product = { $left } times { $right }
# A sum that is multiplied or divided by.
quantity = the quantity { $sum } ,
fraction = { $top } over { $bottom }
long-fraction = { $top } , all over { $bottom }
fraction-1-over-2 = one half
fraction-1-over-3 = one third
fraction-1-over-4 = one quarter
# Subtitles write it this way too.
binomial = { $top } choose { $bottom }
square-root = the square root of { $body }
cube-root = the cube root of { $body }
root = the { $index }-th root of { $body }
subscript = { $base } { $index }
# Brackets that are raised to a power.
whole = { $base }, all
power = { $base } to the { $exponent }
over-range = { $operator } over { $range }
between-limits = { $operator } from { $lower } to { $upper }
approaching = { $operator } as { $range }

## Powers with a name of their own

power-2 = { $base } squared
power-3 = { $base } cubed
power-T = { $base } transpose
# ⊤
power-down-tack = { $base } transpose
# ∘
power-ring-operator = { $base } degrees
# ′
power-prime = { $base } prime
# ″
power-double-prime = { $base } double prime
# *
power-asterisk = { $base } star
# ∗
power-asterisk-operator = { $base } star
# ⋆
power-star-operator = { $base } star

## Brackets

# ‖‖
group-double-vertical-line-double-vertical-line = the length of { $body }
# ||
group-vertical-line-vertical-line = the absolute value of { $body }
# ⌊⌋
group-left-floor-right-floor = the floor of { $body }
# ⌈⌉
group-left-ceiling-right-ceiling = the ceiling of { $body }
# ⟨⟩
group-mathematical-left-angle-bracket-mathematical-right-angle-bracket = the inner product of { $body }

## Accents

accent-hat = { $base } hat
accent-macron = { $base } bar
accent-overline = { $base } bar
accent-tilde = { $base } tilde
accent-dot = { $base } dot

## Operators that take limits

# ∑
large-n-ary-summation = the sum
# ∏
large-n-ary-product = the product
# ∫
large-integral = the integral
large-lim = the limit
large-max = the maximum
large-min = the minimum
large-argmax = the arg max
large-argmin = the arg min

## Functions

name-sin = sine
name-cos = cosine
name-tan = tangent
name-ln = log
name-log = log
name-sgn = sign
name-sign = sign
name-exp = the exponential
name-det = the determinant

## Signs

# =
sign-equals-sign = equals
# ≠
sign-not-equal-to = is not
# <
sign-less-than-sign = is less than
# >
sign-greater-than-sign = is greater than
# ≤
sign-less-than-or-equal-to = is at most
# ⩽
sign-less-than-or-slanted-equal-to = is at most
# ≥
sign-greater-than-or-equal-to = is at least
# ⩾
sign-greater-than-or-slanted-equal-to = is at least
# ≈
sign-almost-equal-to = is about
# ≡
sign-identical-to = is the same as
# ≔
sign-colon-equals = is defined as
# ∝
sign-proportional-to = is proportional to
# ∈
sign-element-of = in
# ∉
sign-not-an-element-of = is not in
# ⊂
sign-subset-of = lies within
# ⊆
sign-subset-of-or-equal-to = lies within
# ⊥
sign-up-tack = is at right angles to
# ∥
sign-parallel-to = is parallel to
# ≪
sign-much-less-than = is much less than
# ≫
sign-much-greater-than = is much greater than
# →
sign-rightwards-arrow = goes to
# ⟶
sign-long-rightwards-arrow = goes to
# ↦
sign-rightwards-arrow-from-bar = maps to
# ←
sign-leftwards-arrow = becomes
# ⟵
sign-long-leftwards-arrow = becomes
# ⇒
sign-rightwards-double-arrow = implies
# ⟹
sign-long-rightwards-double-arrow = implies
# ⇔
sign-left-right-double-arrow = exactly when
# ⟺
sign-long-left-right-double-arrow = exactly when
# +
sign-plus-sign = plus
# −
sign-minus-sign = minus
# ±
sign-plus-minus-sign = plus or minus
# ×
sign-multiplication-sign = times
# *
sign-asterisk = times
# ∗
sign-asterisk-operator = times
# ·
sign-middle-dot = dot
# ⋅
sign-dot-operator = dot
# /
sign-solidus = over
# ÷
sign-division-sign = divided by
# ∘
sign-ring-operator = after
# ∣
sign-divides = given
# |
sign-vertical-line = given
# ∞
sign-infinity = infinity
# %
sign-percent-sign = percent
# °
sign-degree-sign = degrees
# ∇
sign-nabla = the gradient of
# ∂
sign-partial-differential = partial
# ∀
sign-for-all = for all
# ∃
sign-there-exists = there is
# …
sign-horizontal-ellipsis = and so on
# ⋯
sign-midline-horizontal-ellipsis = and so on
# !
sign-exclamation-mark = factorial
# ∪
sign-union = union
# ∩
sign-intersection = intersect
# ∧
sign-logical-and = and
# ∨
sign-logical-or = or
# ¬
sign-not-sign = not
# ′
sign-prime = prime
# ″
sign-double-prime = double prime
# √
sign-square-root = root
# ²
sign-superscript-two = squared
# ³
sign-superscript-three = cubed
# ℓ
sign-script-small-l = l
# ᵀ
sign-modifier-letter-capital-t = transpose

## Letters. A voice would take "a" for the article, and "xi" for eleven.

# ı
letter-latin-small-letter-dotless-i = i
# ȷ
letter-latin-small-letter-dotless-j = j
letter-a = eigh
letter-A = eigh
letter-y = y
letter-Y = Y
letter-alpha = alpha
letter-beta = beta
letter-gamma = gamma
letter-delta = delta
letter-epsilon = epsilon
letter-zeta = zeta
letter-eta = eta
letter-theta = theta
letter-iota = iota
letter-kappa = kappa
letter-lamda = lambda
letter-mu = mew
letter-nu = nu
letter-xi = ksigh
letter-omicron = omicron
letter-pi = pi
letter-rho = rho
letter-sigma = sigma
letter-tau = tau
letter-upsilon = upsilon
letter-phi = phi
letter-chi = chi
letter-psi = psi
letter-omega = omega
