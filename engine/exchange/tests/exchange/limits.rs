//! Each limit is refused by its name.

use ninefold_content::limits;
use ninefold_exchange::WaveCount;

use crate::fixture::{assert_refused, assert_says, attempt, imported, options, refusal};

#[test]
fn a_file_may_have_16_mib() {
    let mut sheet = b"wave,enemy\n1,tank\n".to_vec();
    sheet.resize(limits::FILE_BYTES, b' ');
    assert_eq!(imported(&sheet).groups, 1);
    sheet.push(b' ');
    assert_refused(sheet, "1:1 …the limit of 16 MiB");
}

#[test]
fn nesting_may_be_32_deep() {
    let list = |depth: usize| format!("[{{end:0,items:{}{}}}]", "[".repeat(depth - 2), "]".repeat(depth - 2));
    assert_eq!(imported(list(32)).groups, 1);
    assert_refused(list(33), "1:45 …the limit of 32");
    assert_refused("[".repeat(100_000), "1:33 …the limit of 32");
    let sheet = |depth| format!("wave,enemy,note\n1,tank,{}{}", "[".repeat(depth), "]".repeat(depth));
    assert_eq!(imported(sheet(27)).groups, 1);
    assert_refused(sheet(28), "…the limit of 32");
}

#[test]
fn a_group_may_have_a_million_enemies() {
    assert_eq!(imported("wave,enemy,count\n1,tank,1000000").groups, 1);
    for count in ["1000001", "1000000000000000000", "1e999"] {
        assert_refused(format!("wave,enemy,count\n1,tank,{count}"), "2:8 …the limit of 1,000,000 enemies");
        assert_refused(format!("[{{amount:{count}}}]"), "1:10 …the limit of 1,000,000 enemies");
    }
    assert_refused("[{end:1,scaling:1e-30,max:Infinity}]", "1:2 …the limit of 1,000,000 enemies");
}

#[test]
fn a_level_may_have_ten_million_enemies() {
    assert_refused("[{amount:1000000,max:1000000}]", "…the limit of 10,000,000 enemies");
    let sheet = format!("wave,enemy,count\n{}", "1,tank,1000000\n".repeat(11));
    assert_refused(sheet, "2:1 …the limit of 10,000,000 enemies");
}

#[test]
fn a_level_may_have_ten_thousand_waves() {
    let last = imported("wave,enemy\n10000,tank");
    assert_eq!((last.waves, last.warnings.problems().len() + last.warnings.omitted()), (10_000, 9_999));
    assert_eq!(imported("[{end:9999}]").waves, 10_000);
    for wave in ["10001", "1000000000000000000", "1e999"] {
        assert_refused(format!("wave,enemy\n{wave},tank"), "2:1 …the limit of 10,000 waves");
        assert!(wave.parse::<WaveCount>().unwrap_err().contains("the limit of 10,000 waves"));
    }
    assert_says(&imported("[{end:10000}]").warnings, &["1:7 …the limit of 10,000 waves, and was read as no end"]);
    assert_says(&imported("[{},{begin:1e18}]").warnings, &["1:5 …left out…the limit of 10,000 waves"]);
}

#[test]
fn too_many_values_are_refused_before_they_are_made() {
    let limit = "…the limit of 1,000,000 values";
    assert_refused(format!("wave,enemy\n{}", "1,tank\n".repeat(500_000)), limit);
    assert_refused(format!("[{{items:[{}]}}]", "0,".repeat(1_000_000)), limit);
    let wide = format!("[{}]", "{},".repeat(1_000));
    assert_says(&attempt(wide, &options(Some("10000"), &[])).unwrap_err(), &[limit]);
}

#[test]
fn past_a_hundred_problems_the_rest_are_counted() {
    let report = refusal(format!("wave,enemy,count\n{}", "1,tnak,x\n".repeat(150)));
    assert_eq!((report.problems().len(), report.omitted()), (100, 200));
}
