from webtown.audit.mutants.edits import python_edits, style_edits, template_edits
from webtown.audit.mutants.script_edits import script_edits


def mutated(edits_of, source):
    return {source[: e.start] + e.new + source[e.end :] for e in edits_of(source)}


def test_python_is_changed_at_the_right_place_after_any_letters_and_never_in_an_event():
    source = "é = 'é' if a < 8 else sorted(b)\nworld.emit('seen', n=a + 2)\n"
    assert {each.partition("\n")[0] for each in mutated(python_edits, source)} == {
        "é = 'é' if False else sorted(b)",
        "é = 'é' if (a > 8) else sorted(b)",
        "é = 'é' if a < 10 else sorted(b)",
        "é = 'é' if a < 8 else sorted(b)[::-1]",
    }


def test_an_ownership_check_can_go_missing():
    assert mutated(python_edits, "x = visit.owned('cards', n)") == {
        "x = visit.world.get('cards', int(n))"
    }


def test_a_template_is_changed_in_what_it_shows_and_never_in_its_markup():
    source = '{% if a > b %}<p class="big {{ c }}">Only {{ n }}&nbsp;</p>{% endif %}'
    assert mutated(template_edits, source) == {
        source.replace(old, new)
        for old, new in [("a > b", "false"), ("Only", "other"), ("{{ n }}", "")]
    }


def test_a_script_is_changed_in_its_code_and_its_words_and_never_in_a_string_or_comment():
    source = """// if (a < 2) b();
on("a + 2", /[(] < 3/);
if (f(a) === b) return view`<p class="a - 4">Only ${{ n: a - 1 }.n} < 5</p>`;
"""
    assert mutated(script_edits, source) == {
        source.replace(old, new)
        for old, new in [
            ('on("a + 2", /[(] < 3/)', "void 0"),
            ("f(a) === b", "false"),
            ("===", "!=="),
            ("Only", "other"),
            ("a - 1", "a + 1"),
        ]
    }


def test_a_style_edit_knows_its_rule():
    source = (
        "/* a { color: #111 } */ p { color: #222; } @media (width < 9px) { a, b { gap: 0 2px } }"
    )
    assert [(source[e.start : e.end], e.selector) for e in style_edits(source)] == [
        ("#222", "p"),
        ("2", "@a, b"),
    ]
