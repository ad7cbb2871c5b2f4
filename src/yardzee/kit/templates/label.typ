// A label for the side of a 5-gallon bucket, and a round one for its lid.

#import "theme.typ": *

#let tumble(faces, size, lift) = stack(
  dir: ltr,
  spacing: size * 0.2,
  ..faces.enumerate().map(((n, face)) => move(
    dy: lift * calc.pow((n - (faces.len() - 1) / 2) / 2, 2),
    rotate((-14deg, 9deg, -4deg, 12deg, -9deg, 6deg).at(n), die(face, size: size)),
  )),
)

#let wordmark(title, width, size, fill) = text(fill: fill, weight: 700, fitted(title, width, size * 0.8, size: size, lines: 1))

#let nameplate(look, width, height) = box(
  width: width,
  height: height,
  radius: height * 0.28,
  fill: white,
  stroke: 1.1mm + ink,
  align(center + horizon, if look.family == none {
    move(dy: height * 0.24, line(length: 84%, stroke: 0.5mm + soft-ink))
  } else {
    text(weight: 620, fitted(look.family, width - 16mm, height - 9mm, size: height * 0.6))
  }),
)

// One shape, since squares drawn apart show hairlines between them.
#let qr-code(rows, size) = {
  let step = size / rows.len()
  let outline = for (y, row) in rows.enumerate() {
    for (x, dark) in row.enumerate() {
      if dark == 1 {
        let corner(right, down) = ((x + right) * step, (y + down) * step)
        (curve.move(corner(0, 0)), curve.line(corner(1, 0)), curve.line(corner(1, 1)), curve.line(corner(0, 1)), curve.close(mode: "straight"))
      }
    }
  }
  box(width: size, height: size, place(top + left, curve(fill: black, stroke: none, ..outline)))
}

// The inset keeps the round corners and the caption out of the code's quiet zone.
#let scan-plate(rows, caption, size) = box(fill: white, radius: 4mm, inset: (rest: 1.2mm, bottom: 2.6mm), stack(
  qr-code(rows, size),
  0.4mm,
  text(size: 10.5pt, weight: 600, caption),
))

// Yellow is too light for white letters, so it takes dark ones.
#let scheme(look) = {
  let (deep, bright, tint) = colors(look)
  if look.color in ("yellow", "orange") {
    (ground: bright, rays: bright.lighten(28%), letters: ink, trim: white)
  } else {
    (ground: deep, rays: deep.lighten(11%), letters: white, trim: bright)
  }
}

#let rays(width, height, fill) = for n in range(18) {
  let (x, y) = (width / 2, height * 0.47)
  let toward(angle) = (x + calc.cos(angle) * width, y + calc.sin(angle) * width)
  place(top + left, polygon(fill: fill, (x, y), toward(n * 20deg - 5deg), toward(n * 20deg + 5deg)))
}

#let badge(look, width, height, radius, body) = {
  let (ground, rays: ray-fill, trim) = scheme(look)
  align(center + horizon, box(width: width, height: height, radius: radius, fill: ground, clip: true, {
    rays(width, height, ray-fill)
    place(center + horizon, rect(
      width: width - 11mm,
      height: height - 11mm,
      radius: radius - 5.5mm,
      stroke: (paint: trim, thickness: 1.5mm, cap: "round", dash: (0mm, 4mm)),
    ))
    place(center + horizon, body)
  }))
}

#let render(data, look) = {
  let letters = scheme(look).letters
  let motto(size) = text(fill: letters, size: size, weight: 560, data.motto)
  let has-code = data.code != none
  sheet(look, data.side.bookmark, flipped: true, margin: 11mm, note: data.side.note, badge(
    look,
    250mm,
    172mm,
    14mm,
    stack(
      tumble(data.faces, 28mm, 7mm),
      15mm,
      wordmark(data.title, 215mm, 54mm, letters),
      8mm,
      if has-code {
        grid(
          columns: 2,
          column-gutter: 7mm,
          stack(nameplate(look, 162mm, 36mm), 7mm, box(width: 162mm, motto(19pt))),
          scan-plate(data.code, data.scan, 42mm),
        )
      } else {
        stack(nameplate(look, 196mm, 36mm), 7mm, motto(19pt))
      },
    ),
  ))
  sheet(look, data.lid.bookmark, margin: 11mm, note: data.lid.note, badge(
    look,
    186mm,
    186mm,
    93mm,
    if has-code {
      stack(
        5mm,
        tumble(data.faces, 14mm, 4mm),
        9mm,
        wordmark(data.title, 136mm, 36mm, letters),
        5mm,
        nameplate(look, 134mm, 26mm),
        5mm,
        box(width: 150mm, motto(15pt)),
        5mm,
        scan-plate(data.code, data.scan, 40mm),
      )
    } else {
      stack(
        tumble(data.faces, 18mm, 7mm),
        13mm,
        wordmark(data.title, 150mm, 40mm, letters),
        7mm,
        nameplate(look, 134mm, 28mm),
        7mm,
        box(width: 105mm, motto(16pt)),
      )
    },
  ))
}
