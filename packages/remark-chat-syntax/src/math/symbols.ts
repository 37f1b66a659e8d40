const pairs = (list: string): [string, string][] =>
  list
    .trim()
    .split(/\s+/)
    .map((entry) => entry.split(':') as [string, string])

/** Commands that stand for a letter or a sign. */
export const SYMBOLS = new Map(
  pairs(`
    alpha:α beta:β gamma:γ delta:δ epsilon:ϵ varepsilon:ε zeta:ζ eta:η theta:θ vartheta:ϑ iota:ι kappa:κ lambda:λ mu:μ
    nu:ν xi:ξ pi:π rho:ρ varrho:ϱ sigma:σ varsigma:ς tau:τ upsilon:υ phi:ϕ varphi:φ chi:χ psi:ψ omega:ω
    Gamma:Γ Delta:Δ Theta:Θ Lambda:Λ Xi:Ξ Pi:Π Sigma:Σ Upsilon:Υ Phi:Φ Psi:Ψ Omega:Ω
    infty:∞ partial:∂ nabla:∇ hbar:ℏ ell:ℓ aleph:ℵ Re:ℜ Im:ℑ emptyset:∅ varnothing:∅ forall:∀ exists:∃ nexists:∄ neg:¬ lnot:¬
    sum:∑ prod:∏ int:∫ iint:∬ iiint:∭ oint:∮ bigcup:⋃ bigcap:⋂ bigoplus:⨁ bigotimes:⨂
    ldots:… dots:… cdots:⋯ vdots:⋮ ddots:⋱ prime:′ degree:° angle:∠ triangle:△ square:□ blacksquare:■ checkmark:✓
    top:⊤ bot:⊥ dagger:† star:⋆ ast:* bullet:• uparrow:↑ downarrow:↓ backslash:\\ pounds:£ euro:€ yen:¥
    langle:⟨ rangle:⟩ lfloor:⌊ rfloor:⌋ lceil:⌈ rceil:⌉ lbrace:{ rbrace:} vert:| lvert:| rvert:| Vert:‖ lVert:‖ rVert:‖ |:‖
    {:{ }:} %:% $:$ &:& #:# _:_ LaTeX:LaTeX TeX:TeX`)
)

/** Commands that stand between two things, with a space on each side. */
export const OPERATORS = new Map(
  pairs(`
    times:× cdot:· div:÷ pm:± mp:∓ circ:∘ oplus:⊕ otimes:⊗ odot:⊙ cup:∪ cap:∩ setminus:∖ land:∧ wedge:∧ lor:∨ vee:∨
    le:≤ leq:≤ leqslant:≤ ge:≥ geq:≥ geqslant:≥ lt:< gt:> ne:≠ neq:≠ approx:≈ sim:∼ simeq:≃ cong:≅ equiv:≡ propto:∝ ll:≪ gg:≫
    lesssim:≲ gtrsim:≳ prec:≺ succ:≻ preceq:⪯ succeq:⪰ triangleq:≜ coloneqq:≔ perp:⊥ parallel:∥ mid:| nmid:∤ vdash:⊢ models:⊨
    in:∈ notin:∉ ni:∋ subset:⊂ subseteq:⊆ subsetneq:⊊ supset:⊃ supseteq:⊇ therefore:∴ because:∵
    to:→ rightarrow:→ longrightarrow:⟶ leftarrow:← gets:← longleftarrow:⟵ leftrightarrow:↔ mapsto:↦ hookrightarrow:↪
    Rightarrow:⇒ implies:⇒ Longrightarrow:⇒ Leftarrow:⇐ Leftrightarrow:⇔ iff:⇔ Longleftrightarrow:⇔ rightleftharpoons:⇌
    mod:mod bmod:mod`)
)

export const FUNCTIONS = new Set(
  'sin cos tan cot sec csc arcsin arccos arctan sinh cosh tanh coth log ln lg exp lim limsup liminf min max sup inf det dim ker deg gcd arg Pr'.split(
    ' '
  )
)

/** Combining marks. */
export const ACCENTS = new Map(
  pairs(
    'hat:\u0302 widehat:\u0302 bar:\u0304 overline:\u0305 tilde:\u0303 widetilde:\u0303 vec:\u20d7 dot:\u0307 ddot:\u0308'
  )
)

export const BLACKBOARD = new Map(pairs('C:ℂ E:𝔼 F:𝔽 H:ℍ N:ℕ P:ℙ Q:ℚ R:ℝ Z:ℤ 1:𝟙'))

export const CALLIGRAPHIC = new Map(
  [...'𝒜ℬ𝒞𝒟ℰℱ𝒢ℋℐ𝒥𝒦ℒℳ𝒩𝒪𝒫𝒬ℛ𝒮𝒯𝒰𝒱𝒲𝒳𝒴𝒵'].map((letter, index) => [String.fromCharCode(65 + index), letter])
)

/** Commands that change only size or spacing. */
export const IGNORED =
  /^(?:left|right|middle|[bB]igg?[lrm]?|(?:display|text|script)style|(?:no)?limits|nonumber|notag|rm|!)$/

export const SPACES = /^(?:[,;: ]|enspace|space)$/
