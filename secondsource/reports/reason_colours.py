"""A colour of its own for each reason code: greens promote, warm colours drop, and blues go to review."""

from secondsource.rules.reasons import Reason

# Each palette is in the order of `Reason`, and has spare colours for new codes.
_PALETTES_BY_DECISION = {
    "promote": "#7FD1B4 #4D7C0F #A3D94C #009E73 #00614A #B9E8D6 #2F3E0F #5CC43D #D7F0A2 #17403A",
    "drop": "#CC79A7 #86466B #F5B183 #E69F00 #D55E00 #7F3300 #F0E442 #A8998A #B3123A #FF7A85 #5C1A2E #B8860B "
    "#FBD0E4 #4A4038 #FFE3A8 #E0249A #A0522D #D9CFC4",
    "needs_review": "#003F66 #56B4E9 #B5DEF5 #0072B2 #7C6FE0 #C9C0FA #3F2A99 #19D3E6 #64748B #2F5BFF",
}

# In stacking order.
COLOURS_BY_REASON = {
    str(reason): colour
    for decision, palette in _PALETTES_BY_DECISION.items()
    for reason, colour in zip([code for code in Reason if code.decision == decision], palette.split(), strict=False)
}
