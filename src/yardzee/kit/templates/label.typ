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
  sheet(look, "Bucket label", flipped: true, margin: 11mm, note: "Cut round the edge. It fits the side of a 5-gallon bucket.", badge(
    look,
    250mm,
    172mm,
    14mm,
    stack(
      tumble(data.faces, 28mm, 7mm),
      15mm,
      wordmark(data.title, 215mm, 54mm, letters),
      8mm,
      nameplate(look, 196mm, 36mm),
      7mm,
      motto(19pt),
    ),
  ))
  sheet(look, "Lid label", margin: 11mm, note: "Cut round the edge, for the lid.", badge(
    look,
    186mm,
    186mm,
    93mm,
    stack(
      tumble(data.faces, 18mm, 7mm),
      13mm,
      wordmark(data.title, 150mm, 40mm, letters),
      7mm,
      nameplate(look, 134mm, 28mm),
      7mm,
      box(width: 105mm, motto(16pt)),
    ),
  ))
}
