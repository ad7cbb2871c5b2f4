// A scorecard enlarged: on one sheet, or on four that overlap.

#import "theme.typ": *
#import "scorecard.typ": sides

// The card is laid out at its usual width, so that a poster has the same proportions.
#let card-width = 186mm
#let overlap = 12mm
#let tile-margin = 12mm

#let enlarged(side, notes, width, height) = {
  let factor = width / card-width
  let small-print = if notes != () { align(center, text(size: 6pt, fill: soft-ink, notes.join(" "))) }
  let card = block(width: card-width, height: height / factor, grid(
    columns: 100%,
    rows: (1fr, auto),
    row-gutter: 2mm,
    block(width: 100%, height: 100%, side),
    small-print,
  ))
  place(top + left, scale(factor * 100%, origin: top + left, card))
}

#let cross(x, y) = for (across, down) in ((3mm, 0mm), (0mm, 3mm)) {
  place(top + left, line(start: (x - across, y - down), end: (x + across, y + down), stroke: 0.5pt + ink))
}

// A sheet is cut through the middle of the overlap, where its neighbour has the same crosses.
#let tile(side, notes, look, column, row) = {
  let (paper-width, paper-height) = paper-size(look)
  let (width, height) = (paper-width - 2 * tile-margin, paper-height - 2 * tile-margin - 4mm)
  let (whole-width, whole-height) = (2 * width - overlap, 2 * height - overlap)
  // Room for the outer crosses, clear of the card.
  let border = 7mm
  let dashed = (paint: ink, thickness: 0.4pt, dash: "dashed")
  block(width: width, height: height, clip: true, {
    place(top + left, dx: -column * (width - overlap), dy: -row * (height - overlap), block(width: whole-width, height: whole-height, {
      place(top + left, dx: border, dy: border, block(
        width: whole-width,
        height: whole-height,
        enlarged(side, notes, whole-width - 2 * border, whole-height - 2 * border),
      ))
      for y in (3mm, whole-height - 3mm) { cross(whole-width / 2, y) }
      for x in (3mm, whole-width - 3mm) { cross(x, whole-height / 2) }
    }))
    if column == 1 { place(top + left, line(start: (overlap / 2, 0mm), end: (overlap / 2, height), stroke: dashed)) }
    if row == 1 { place(top + left, line(start: (0mm, overlap / 2), end: (width, overlap / 2), stroke: dashed)) }
  })
}

#let render(data, look) = for side in sides(data.scorecard, look) {
  let notes = data.scorecard.notes
  if data.sheet_mm == none {
    for (n, note) in data.tile_notes.enumerate() {
      let name = if n == 0 { data.bookmark }
      sheet(look, name, note: note, margin: tile-margin, tile(side, notes, look, calc.rem(n, 2), calc.quo(n, 2)))
    }
  } else {
    let (width, height) = data.sheet_mm.map(mm => mm * 1mm)
    let margin = width * 0.05
    let body = enlarged(side, notes, width - 2 * margin, height - 2 * margin)
    sheet(look, data.bookmark, size: (width: width, height: height), margin: margin, body)
  }
}
