pub fn run(_: &mut crate::report::Report) -> anyhow::Result<()> {
    anyhow::bail!("not built yet")
}
