// Scorecards, blank or played.

#import "theme.typ": sheet

#let render(data, look) = {
  import data.template + ".typ": pages as pages-of
  let house-rules = if data.house_rules != () { "House rules: " + data.house_rules.join(", ") + "." }
  let notes = (house-rules, data.trademark).filter(note => note not in (none, ""))
  let pages = for card in data.cards { pages-of(data, card, look) }
  // A long note takes two lines, which must stay where a printer can reach.
  let margin = if notes.map(str.len).sum(default: 0) > 130 { 14mm } else { 12mm }
  sheet(look, data.title + " scorecard", note: notes.join(" "), margin: margin, pages.join(pagebreak()))
}
