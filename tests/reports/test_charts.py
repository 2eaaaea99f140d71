from xml.etree import ElementTree

from secondsource.reports.charts import Bar, BarChart
from secondsource.reports.reason_colours import COLOURS_BY_REASON
from secondsource.rules.reasons import Reason


def test_each_reason_code_has_a_distinct_colour():
    assert len({COLOURS_BY_REASON[reason] for reason in Reason}) == len(Reason)


def test_segment_shows_its_count_if_it_fits():
    colours = {"dark": "#003F66", "light": "#F0E442", "narrow": "#D55E00"}
    chart = BarChart("Title", colours, [Bar("plan", {"dark": 1200, "light": 300, "narrow": 1}, "")], has_legend=False)
    fills_by_text = {element.text: element.get("fill") for element in ElementTree.fromstring(chart.render_svg())}
    assert (fills_by_text["1,200"], fills_by_text["300"]) == ("#fff", "#000") and "1" not in fills_by_text
