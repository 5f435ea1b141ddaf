class HangmanGames < Formula
  desc "@DESCRIPTION@"
  homepage "@HOMEPAGE@"
  version "@VERSION@"
  license any_of: ["MIT", "Apache-2.0"]

@DOWNLOADS@
  def install
    %w[@PROGRAMS@].each do |program|
      bin.install program
      man6.install "man/#{program}.6"
      bash_completion.install "completions/#{program}.bash" => program
      zsh_completion.install "completions/_#{program}"
      fish_completion.install "completions/#{program}.fish"
    end
    Dir["man/*/*.6"].each do |page|
      # Apple's man looks in de.UTF-8, and never in de.
      (man/"#{File.basename(File.dirname(page))}.UTF-8/man6").install page
    end
    doc.install "docs", "THIRD-PARTY-NOTICES.txt", Dir["*.md"], Dir["LICENSE-*"]
  end

  test do
    assert_match version.to_s, shell_output("#{bin}/hangman --version")
  end
end
