// Scorecards, blank or played.

#import "theme.typ": sheet

#let render(data, look) = {
  import data.template + ".typ": pages as pages-of
  let pages = for card in data.cards { pages-of(data, card, look) }
  // A long note takes two lines, which must stay where a printer can reach.
  let margin = if data.notes.map(str.len).sum(default: 0) > 130 { 14mm } else { 12mm }
  sheet(look, data.bookmark, note: data.notes.join(" "), margin: margin, pages.join(pagebreak()))
}
