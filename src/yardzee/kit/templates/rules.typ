// The rules on one page, in the largest type at which they fit.

#import "theme.typ": *
#import "badge.typ": tumble
#import "game-pictures.typ": game-picture

#let sizes = (12.5pt, 11.5pt, 10.75pt, 10pt, 9.25pt, 8.5pt, 7.5pt, 6.75pt, 6pt, 5.25pt)
// For a game with no table of what scores, which has little to say.
#let roomy-sizes = (17pt, 15pt)

#let passage(look, part) = section-title(look, part.title) + part.text

// Two columns that read downwards, divided where their lengths come nearest.
#let passages(look, parts) = {
  // A title and its spacing take about as much room as 90 letters.
  let length(parts) = parts.map(part => part.text.len() + 90).sum(default: 0)
  let at = range(parts.len() + 1).sorted(key: at => calc.max(length(parts.slice(0, at)), length(parts.slice(at))) - at).first()
  grid(
    columns: (1fr, 1fr),
    column-gutter: 7mm,
    ..(parts.slice(0, at), parts.slice(at)).map(side => stack(spacing: 1.15em, ..side.map(part => passage(look, part)))),
  )
}

// Titles down the side, which suits any number of passages of any length.
#let side-titled(look, parts) = grid(
  columns: (auto, 1fr),
  column-gutter: 5mm,
  row-gutter: 1.15em,
  ..parts.map(part => (narrowed(titled(look, fill: colors(look).deep, size: 1.1em, weight: 620, part.title), 48mm), part.text)).flatten(),
)

#let example(look, row, size, most-dice, most-digits, draft) = {
  let die-size = size * 1.25
  grid(
    columns: (1fr, die-size * 1.18 * most-dice, 0.3em + 0.65em * most-digits),
    column-gutter: 0.3em,
    align: (left + horizon, right + horizon, right + horizon),
    // An example that needs nothing more said is the only case, so its points are what it pays.
    if row.needs == "" { text(weight: 600, row.label) } else { stack(
      spacing: 0.38em,
      layout(space => narrowed(text(weight: 600, typed(row.label)), space.width)),
      par(leading: 0.35em, text(size: 0.82em, fill: soft-ink, {
        (row.needs, row.pays).map(box).join(" · ")
      })),
    ) },
    if draft { box(height: die-size) } else { dice(row.dice, size: die-size) },
    text(weight: 620, size: 1.1em, fill: colors(look).deep, row.points),
  )
}

// Two lists side by side, with the shorter spread out to end level with the other.
#let examples(look, rows, size, draft) = layout(space => {
  let most-digits = calc.max(..rows.map(row => row.points.len()))
  let most-dice = calc.max(..rows.map(row => row.dice.len()))
  let list-of(rows, spread: 0pt, draft: true) = grid(
    columns: 1fr,
    inset: (y: 0.45em + spread / calc.max(1, 2 * rows.len())),
    stroke: (_, y) => if y > 0 { (top: 0.5pt + rule-grey) },
    ..rows.map(row => example(look, row, size, most-dice, most-digits, draft)),
  )
  // Rows of one line come first, and stay together if that leaves enough for the other side.
  let short = rows.filter(row => row.needs == "").len()
  let (middle, gutter) = (if short > 0 and rows.len() - short > 3 { short } else { calc.max(1, calc.quo(rows.len(), 2)) }, 7mm)
  let halves = (rows.slice(0, middle), rows.slice(middle))
  // The later rows are the harder ones, and need more words.
  let widths = (0.45, 0.55).map(share => share * (space.width - gutter))
  let heights = halves.zip(widths).map(((half, width)) => measure(list-of(half), width: width).height)
  if draft { return block(height: calc.max(..heights)) }
  grid(
    columns: widths,
    column-gutter: gutter,
    ..halves.zip(heights).map(((half, height)) => list-of(half, spread: calc.max(..heights) - height, draft: false)),
  )
})

#let scoring(data, look, size, draft) = block(width: 100%, ..panel(look, radius: 4mm), inset: (x: 4mm, top: 3.5mm, bottom: 2mm), {
  let rows = data.scoring.map(row => (..row, points: grouped(row.points, data.thousands_mark)))
  section-title(look, [#data.words.scoring #h(1fr) #text(size: 0.7em, weight: 420, fill: soft-ink, data.words.examples)])
  examples(look, rows, size, draft)
})

#let illustration(data, look) = if data.picture != none {
  align(center, scale(180%, reflow: true, game-picture(data.picture, data.faces, look)))
} else {
  let size = if elegant(look) { 36mm } else { 25mm }
  block(width: 100%, height: 62mm, ..panel(look, radius: 4mm), align(center + horizon, tumble(look, data.faces, size, 4mm)))
}

// A draft is only for measuring. It leaves out the dice, which are slow to draw.
#let contents(data, look, size, spacing, draft: false) = {
  set text(size: size)
  set par(leading: 0.55em)
  let house-rules = if data.house_rules != () {
    block(width: 100%, radius: corner(look, 2.5mm), stroke: line-weight(look, 1pt) + colors(look).deep, inset: (x: 4mm, y: 0.65em), text(size: 0.92em, {
      text(weight: 620, fill: colors(look).deep)[#data.words.house_rules ]
      data.house_rules.join(", ") + "."
    }))
  }
  let whose = (look.family, data.words.name).filter(words => words not in (none, ""))
  let subtitle = if whose == () { text(size: 17pt, data.words.subtitle) } else {
    layout(space => stack(spacing: 1mm, data.words.subtitle, fitted(whose.join(" · "), calc.min(85mm, space.width), 7mm, size: 15pt, alignment: left)))
  }
  let middle = if data.scoring == () { (illustration(data, look), side-titled(look, data.opening + data.closing)) } else {
    (passages(look, data.opening), scoring(data, look, size, draft), side-titled(look, data.closing))
  }
  let bands = (
    masthead(look, data.title, subtitle: subtitle, title-width: 78mm),
    ..middle,
    house-rules,
  )
  stack(spacing: spacing, ..bands.filter(band => band != none))
}

#let render(data, look) = sheet(
  look,
  data.words.bookmark,
  note: if data.trademark != "" { data.trademark },
  layout(page => for size in (..if data.scoring == () { roomy-sizes }, ..sizes) {
    let spare = page.height - measure(contents(data, look, size, 4mm, draft: true), width: page.width).height
    if spare >= 0pt or size == sizes.last() {
      // There are at most four gaps to share what is left over.
      contents(data, look, size, 4mm + calc.clamp(spare.mm() / 4.1, 0, 7) * 1mm)
      break
    }
  }),
)
