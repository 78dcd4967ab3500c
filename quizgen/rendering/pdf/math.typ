// Sets the rows that formulas.py makes. Text in them is only ever shown, never evaluated.

#let row(items) = {
  []
  for item in items {
    if type(item) == str {
      if item.clusters().len() == 1 { [#symbol(item)] } else { [#item] }
      continue
    }
    let kind = item.first()
    if kind == "frac" { math.frac(row(item.at(1)), row(item.at(2))) }
    else if kind == "text" { [#item.at(1)] }
    else if kind == "space" { h(item.at(1) * 1em) }
    else if kind == "align" { $&$.body }
    else if kind == "newline" { linebreak() }
    else if kind == "plain" { math.class("normal", symbol(item.at(1))) }
    else if kind == "attach" {
      let (_, base, scripts, stacked) = item
      let base = row(base)
      math.attach(
        if stacked { math.limits(base) } else { math.scripts(base) },
        ..scripts.pairs().map(((at, script)) => (at, row(script))).to-dict(),
      )
    }
    else if kind == "fenced" { math.lr(row(item.at(1))) }
    else if kind == "accent" { math.accent(row(item.at(1)), item.at(2)) }
    else if kind == "primes" { math.attach(row(item.at(1)), tr: math.primes(item.at(2))) }
    else if kind == "stack" { math.vec(delim: none, row(item.at(1)), row(item.at(2))) }
    else if kind == "style" { (if item.at(2) { math.display } else { math.inline })(row(item.at(1))) }
    else if kind == "root" { math.root(if item.at(2) != none { row(item.at(2)) }, row(item.at(1))) }
    else if kind == "sized" { math.stretch(symbol(item.at(1)), size: item.at(2) * 1em) }
    else if kind == "operator" { math.class(if item.at(2) { "large" } else { "relation" }, item.at(1)) }
    else if kind == "boxed" {
      box(stroke: 0.5pt, inset: (x: 0.3em), outset: (y: 0.35em), math.equation(alt: "…", row(item.at(1))))
    }
    else if kind == "matrix" {
      let (_, lines, flush, hline, vline) = item
      math.mat(
        delim: none, align: if flush { left } else { center }, column-gap: 1em, row-gap: 0.4em,
        augment: (hline: hline, vline: vline), ..lines.map(line => line.map(row)),
      )
    }
    else {
      let wrappers = (
        overline: math.overline, underline: math.underline, overbrace: math.overbrace,
        underbrace: math.underbrace, cancel: math.cancel, hide: hide,
      )
      wrappers.at(kind)(row(item.at(1)))
    }
  }
}
