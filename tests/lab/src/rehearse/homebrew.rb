# usage: ruby homebrew.rb FORMULA SYSTEM PROCESSOR PREFIX
# A stand-in for the little of Homebrew that our formula uses: it downloads, checks and installs.
require "digest"
require "fileutils"
require "net/http"
require "pathname"

FORMULA, SYSTEM, PROCESSOR, PREFIX = ARGV

class Pathname
  def install(*sources)
    mkpath
    sources.flatten.each do |source|
      from, name = source.is_a?(Hash) ? source.first : [source, File.basename(source)]
      FileUtils.mv(from, self / name)
    end
  end
end

module OS
  %w[mac linux].each { |name| define_singleton_method("#{name}?") { name == SYSTEM } }
end

module Hardware
  module CPU
    %w[arm intel].each { |name| define_singleton_method("#{name}?") { name == PROCESSOR } }
  end
end

class Formula
  FIELDS = {}
  %i[desc homepage version license url sha256].each do |field|
    define_singleton_method(field) { |value| FIELDS[field] = value }
  end
  def self.test; end

  {
    bin: "bin", man: "share/man", man6: "share/man/man6", doc: "share/doc/hangman-games",
    bash_completion: "etc/bash_completion.d", zsh_completion: "share/zsh/site-functions",
    fish_completion: "share/fish/vendor_completions.d"
  }.each { |name, folder| define_method(name) { Pathname(PREFIX) / folder } }
end

load FORMULA
archive = Net::HTTP.get(URI(Formula::FIELDS.fetch(:url)))
abort "checksum mismatch" unless Digest::SHA256.hexdigest(archive) == Formula::FIELDS.fetch(:sha256)
File.binwrite("archive.tar.gz", archive)
system("tar", "-xf", "archive.tar.gz", "--strip-components=1", exception: true)
HangmanGames.new.install
