-- The normal form of subjects, sources and scopes, and the rules for a valid one. No function depends on a locale.

-- Lower-cases Latin, Greek, Cyrillic and Armenian letters. lower() would depend on the database's locale.
create function convert_to_lower_case(input text) returns text language sql immutable parallel safe
return case when octet_length(input) = length(input) then lower(input collate "C") collate "default" else translate(
    input,
    'ABCDEFGHIJKLMNOPQRSTUVWXYZÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖØÙÚÛÜÝÞĀĂĄĆĈĊČĎĐĒĔĖĘĚĜĞĠĢĤĦĨĪĬĮĲĴĶĹĻĽĿŁŃŅŇŊŌŎŐŒŔŖŘŚ'
    'ŜŞŠŢŤŦŨŪŬŮŰŲŴŶŸŹŻŽƁƂƄƆƇƉƊƋƎƏƐƑƓƔƖƗƘƜƝƟƠƢƤƦƧƩƬƮƯƱƲƳƵƷƸƼǄǅǇǈǊǋǍǏǑǓǕǗǙǛǞǠǢǤǦǨǪǬǮǱǲǴǶǷǸǺǼǾȀȂȄȆȈȊȌȎȐȒȔȖȘȚ'
    'ȜȞȠȢȤȦȨȪȬȮȰȲȺȻȽȾɁɃɄɅɆɈɊɌɎͰͲͶͿΆΈΉΊΌΎΏΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩΪΫϏϘϚϜϞϠϢϤϦϨϪϬϮϴϷϹϺϽϾϿЀЁЂЃЄЅІЇЈЉЊЋЌЍЎЏАБ'
    'ВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯѠѢѤѦѨѪѬѮѰѲѴѶѸѺѼѾҀҊҌҎҐҒҔҖҘҚҜҞҠҢҤҦҨҪҬҮҰҲҴҶҸҺҼҾӀӁӃӅӇӉӋӍӐӒӔӖӘӚӜӞӠӢӤӦӨӪӬӮӰӲ'
    'ӴӶӸӺӼӾԀԂԄԆԈԊԌԎԐԒԔԖԘԚԜԞԠԢԤԦԨԪԬԮԱԲԳԴԵԶԷԸԹԺԻԼԽԾԿՀՁՂՃՄՅՆՇՈՉՊՋՌՍՎՏՐՑՒՓՔՕՖḀḂḄḆḈḊḌḎḐḒḔḖḘḚḜḞḠḢḤḦḨḪḬḮḰḲḴḶḸḺḼḾ'
    'ṀṂṄṆṈṊṌṎṐṒṔṖṘṚṜṞṠṢṤṦṨṪṬṮṰṲṴṶṸṺṼṾẀẂẄẆẈẊẌẎẐẒẔẞẠẢẤẦẨẪẬẮẰẲẴẶẸẺẼẾỀỂỄỆỈỊỌỎỐỒỔỖỘỚỜỞỠỢỤỦỨỪỬỮỰỲỴỶỸỺỼỾＡＢＣＤＥＦＧＨ'
    'ＩＪＫＬＭＮＯＰＱＲＳＴＵＶＷＸＹＺ',
    'abcdefghijklmnopqrstuvwxyzàáâãäåæçèéêëìíîïðñòóôõöøùúûüýþāăąćĉċčďđēĕėęěĝğġģĥħĩīĭįĳĵķĺļľŀłńņňŋōŏőœŕŗřś'
    'ŝşšţťŧũūŭůűųŵŷÿźżžɓƃƅɔƈɖɗƌǝəɛƒɠɣɩɨƙɯɲɵơƣƥʀƨʃƭʈưʊʋƴƶʒƹƽǆǆǉǉǌǌǎǐǒǔǖǘǚǜǟǡǣǥǧǩǫǭǯǳǳǵƕƿǹǻǽǿȁȃȅȇȉȋȍȏȑȓȕȗșț'
    'ȝȟƞȣȥȧȩȫȭȯȱȳⱥȼƚⱦɂƀʉʌɇɉɋɍɏͱͳͷϳάέήίόύώαβγδεζηθικλμνξοπρστυφχψωϊϋϗϙϛϝϟϡϣϥϧϩϫϭϯθϸϲϻͻͼͽѐёђѓєѕіїјљњћќѝўџаб'
    'вгдежзийклмнопрстуфхцчшщъыьэюяѡѣѥѧѩѫѭѯѱѳѵѷѹѻѽѿҁҋҍҏґғҕҗҙқҝҟҡңҥҧҩҫҭүұҳҵҷҹһҽҿӏӂӄӆӈӊӌӎӑӓӕӗәӛӝӟӡӣӥӧөӫӭӯӱӳ'
    'ӵӷӹӻӽӿԁԃԅԇԉԋԍԏԑԓԕԗԙԛԝԟԡԣԥԧԩԫԭԯաբգդեզէըթժիլխծկհձղճմյնշոչպջռսվտրցւփքօֆḁḃḅḇḉḋḍḏḑḓḕḗḙḛḝḟḡḣḥḧḩḫḭḯḱḳḵḷḹḻḽḿ'
    'ṁṃṅṇṉṋṍṏṑṓṕṗṙṛṝṟṡṣṥṧṩṫṭṯṱṳṵṷṹṻṽṿẁẃẅẇẉẋẍẏẑẓẕßạảấầẩẫậắằẳẵặẹẻẽếềểễệỉịọỏốồổỗộớờởỡợụủứừửữựỳỵỷỹỻỽỿａｂｃｄｅｆｇｈ'
    'ｉｊｋｌｍｎｏｐｑｒｓｔｕｖｗｘｙｚ'
) end;

-- Removes leading and trailing Unicode whitespace.
create function trim_whitespace(input text) returns text language sql immutable parallel safe
return btrim(
    input,
    U&' \0009\000A\000B\000C\000D\0085\00A0\1680\2000\2001\2002\2003\2004\2005\2006\2007\2008\2009\200A\2028\2029'
    '\202F\205F\3000'
);

-- Control, format and default-ignorable characters, noncharacters, and every space but U+0020.
create function has_invisible_character(input text) returns boolean language sql immutable parallel safe
return input collate "C" ~ (
    '[\u0001-\u001F\u007F-\u00A0\u00AD\u034F\u0600-\u0605\u061C\u06DD\u070F\u0890\u0891\u08E2\u115F\u1160\u1680'
    '\u17B4\u17B5\u180B-\u180F\u2000-\u200F\u2028-\u202F\u205F-\u206F\u2800\u3000\u3164\uFDD0-\uFDEF\uFE00-\uFE0F'
    '\uFEFF\uFFA0\uFFF0-\uFFFB\uFFFE\uFFFF\U000110BD\U000110CD\U00013430-\U0001343F\U0001BCA0-\U0001BCA3'
    '\U0001D173-\U0001D17A\U000E0000-\U000E0FFF]'
);

-- The fast path: whether `names`, joined by single spaces, are all typed, in normal form, and in visible ASCII with
-- no list separator. It passes a name that has a space in it, so callers exclude those.
create function match_plain_names(names text) returns boolean language sql immutable parallel safe
return names collate "C" ~ '^[a-z0-9_-]+:[!-+\--:<-{}~]+(?: [a-z0-9_-]+:[!-+\--:<-{}~]+)*$'
   and (strpos(names, 'site:') + strpos(names, 'system:') = 0 or names collate "C" !~ '(?:site|system):[^ ]*[A-Z]');

create function is_plain_name(name text) returns boolean language sql immutable parallel safe
return strpos(name, ' ') = 0 and match_plain_names(name);

-- One match for a whole array costs a fraction of one match for each element.
-- array_to_string is stable, and PostgreSQL inlines no function that is declared less volatile than its body.
create function are_plain_names(names text[]) returns boolean language sql stable parallel safe
return strpos(array_to_string(names, ''), ' ') = 0 and match_plain_names(array_to_string(names, ' ', '?'));

create function normalize_complex_name(name text) returns text language plpgsql immutable strict parallel safe as $$
declare
    colon_index integer := strpos(name, ':');
    kind text := secondsource.convert_to_lower_case(
        normalize(secondsource.trim_whitespace(split_part(name, ':', 1)), nfc)
    );
    id text := normalize(secondsource.trim_whitespace(substr(name, colon_index + 1)), nfc);
begin
    if kind in ('site', 'system') then
        id := secondsource.convert_to_lower_case(id);
    end if;
    -- A lower-case letter can compose with a mark that its capital cannot.
    return normalize(case when colon_index = 0 then kind else kind || ':' || id end, nfc);
end $$;

-- The normal form of a subject or source: NFC, with no whitespace at the ends or around the first colon, and with the
-- type in lower case, as is the id of a site or system. A `name` with no colon is normalized as a type.
create function normalize_name(name text) returns text language sql immutable parallel safe
return case when is_plain_name(name) then name else normalize_complex_name(name) end;

-- The normal form of a scope: NFC, with no whitespace at the ends. Case is kept, and null is unscoped.
create function normalize_scope(scope text) returns text language sql immutable parallel safe
return case
    -- PostgreSQL does not count `coalesce` as leakproof, so under row-level security it would prevent an index condition.
    when scope is null or scope = '' then ''
    when scope collate "C" ~ '^[!-~]+$' then scope
    else normalize(trim_whitespace(scope), nfc)
end;

-- The refusal cause for a normalized `name`, or null. `label` is 'subject', 'source' or 'parent'.
-- `is_plain` skips the patterns, for a name that has passed the fast path.
create function get_name_error(label text, name text, is_plain boolean) returns text language sql immutable parallel safe
return label || case
    when length(name) > 512 then '_too_long'
    -- The fast path admits `+`, which is common in phone numbers and email addresses.
    when is_plain and name is not null and (label <> 'parent' or strpos(name, '+') = 0) then null
    when label = 'parent' and name collate "C" ~ replace(
        -- A separator and a lower-case type.
        '[SEPARATORS]\s*[a-z][\w-]*:(?!//)'
        -- A separator or a space, and a type in any case that its id follows directly.
        '|[SEPARATORS\s]["'']?[A-Za-z][\w-]*:[^\s/]'
        -- `A: x, B: y`, unless the first id has a label of its own, as the title `doc:Re: plan, Fwd: notes` has.
        '|^[^:]+:(?:[^:]|:\S)*[SEPARATORS]\s*[A-Za-z][\w-]*:\s',
        -- The escapes are the ideographic comma and the full-width forms.
        'SEPARATORS', ',;|+\u3001\uFF0B\uFF0C\uFF1B\uFF5C'
    ) then '_has_several_names'
    when has_invisible_character(name) then '_has_invisible_character'
    when (strpos(name, ':') between 2 and length(name) - 1) is not true then '_has_no_type'
end;

-- The refusal cause for a normalized `scope`, or null.
create function get_scope_error(scope text) returns text language sql immutable parallel safe
return case
    when scope = '' then null
    when length(scope) > 512 then 'scope_too_long'
    when has_invisible_character(scope) then 'scope_has_invisible_character'
end;

-- The message for a cause that get_name_error or get_scope_error returned, or null for any other.
create function describe_name_error(cause text) returns text language sql immutable parallel safe
return 'the ' || split_part(cause, '_', 1) || case substr(cause, strpos(cause, '_') + 1)
    when 'too_long' then ' is over 512 characters: use a shorter id, or a digest of it'
    when 'has_several_names' then ' holds several names: give them as a list, such as ["email:1", "email:2"]'
    when 'has_invisible_character' then ' has a control or invisible character: remove it'
    when 'has_no_type' then ' has no type: write it as type:id, such as user:42'
end;

-- The error message for `name` after normalization, or null if it is valid.
-- `label` is 'subject', 'source', 'parent' or 'scope'.
create function validate_name(label text, name text) returns text language sql immutable parallel safe
return describe_name_error(case
    when label = 'scope' then get_scope_error(normalize_scope(name))
    else get_name_error(label, normalize_name(name), false)
end);
