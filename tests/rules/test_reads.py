from secondsource.policy import Field
from secondsource.rules.field_values import FieldValues
from secondsource.rules.reads import Read, get_read_error
from support.inputs import make_check_field


def test_read_error_names_the_setting_and_not_the_value():
    values = FieldValues(Field.model_validate(make_check_field("integer")), 2027)
    error = get_read_error(values, Read("1,234", None))
    assert "decimal_mark" in error
    assert "234" not in error
