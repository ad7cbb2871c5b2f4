// Scorecards, blank or played.

#import "theme.typ": sheet
#import "farkle_card.typ"
#import "five_dice_card.typ"

#let kinds = (five-dice: five_dice_card.pages, farkle: farkle_card.pages)

#let render(data, look) = {
  let house-rules = if data.house_rules != () { "House rules: " + data.house_rules.join(", ") + "." }
  let notes = (house-rules, data.trademark).filter(note => note not in (none, ""))
  let pages = for card in data.cards { kinds.at(data.kind)(data, card, look) }
  // A long note takes two lines, which must stay where a printer can reach.
  let margin = if notes.map(str.len).sum(default: 0) > 130 { 14mm } else { 12mm }
  sheet(look, data.title + " scorecard", note: notes.join(" "), margin: margin, pages.join(pagebreak()))
}
