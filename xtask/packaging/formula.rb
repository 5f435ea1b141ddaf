class @CLASS@ < Formula
  desc "@DESCRIPTION@"
  homepage "@HOMEPAGE@"
  version "@VERSION@"
  license @LICENSE@

@DOWNLOADS@
  def install
    %w[@PROGRAMS@].each do |program|
      bin.install program
      man@SECTION@.install "man/#{program}.@SECTION@"
      bash_completion.install "completions/#{program}.bash" => program
      zsh_completion.install "completions/_#{program}"
      fish_completion.install "completions/#{program}.fish"
    end
    Dir["man/*/*.@SECTION@"].each do |page|
      # Apple's man looks in de.UTF-8, and never in de.
      (man/"#{File.basename(File.dirname(page))}.UTF-8/man@SECTION@").install page
    end
    doc.install "THIRD-PARTY-NOTICES.txt", Dir["docs", "*.md", "LICENSE*"]
  end

  test do
    assert_match version.to_s, shell_output("#{bin}/@PROGRAM@ --version")
  end
end
