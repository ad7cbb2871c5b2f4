// The small games on one page, each beside its picture.

#import "theme.typ": *
#import "game-pictures.typ": game-picture

#let chip(look, words) = box(
  height: 5.6mm,
  inset: (x: 2.6mm),
  ..panel(look, radius: 2.8mm),
  align(horizon, text(size: 9pt, weight: 560, fill: colors(look).deep, words)),
)

#let words(data, game, look, size) = {
  set text(size: size)
  set par(leading: 0.5em)
  let name = titled(look, size: 18pt, weight: 640, fill: colors(look).deep, game.title)
  stack(
    spacing: 0.85em,
    grid(
      columns: (1fr, auto),
      align: horizon,
      name + h(2.5mm) + text(size: 9.5pt, fill: soft-ink, game.blurb),
      stack(dir: ltr, spacing: 1.5mm, ..game.needs.map(chip.with(look))),
    ),
    game.turn,
    text(size: 0.92em, [#text(weight: 620, fill: colors(look).deep, data.words.score) #h(0.3em) #game.score]),
  )
}

#let render(data, look) = sheet(look, data.words.title, note: data.words.note, layout(page => {
  let (picture-width, gutter, below-masthead) = (50mm, 5mm, 21mm)
  let height = (page.height - below-masthead) / data.games.len() - 0.1pt
  let fits(size) = data.games.all(game => measure(words(data, game, look, size), width: page.width - picture-width - gutter).height <= height - 6mm)
  let size = (11.5pt, 11pt, 10.5pt, 10pt, 9.5pt, 9pt).find(fits)
  stack(
    spacing: 2mm,
    masthead(look, data.words.title, faces: (1, 6, 3)),
    grid(
      columns: (picture-width + gutter, 1fr),
      rows: height,
      align: horizon,
      stroke: (_, y) => if y > 0 { (top: 0.5pt + rule-grey) },
      ..for game in data.games {
        (game-picture(game.picture, game.dice, look), words(data, game, look, if size == none { 8pt } else { size }))
      },
    ),
  )
}))
