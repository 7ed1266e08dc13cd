#pragma once

#include <QString>

#include <memory>

namespace lowbit {

/// Identifies the bytes of a file by their SHA-1 hash, which is the same on every computer and with
/// every version of Qt. A journal stores fingerprints to detect a damaged or changed file.
///
/// Hashing a million puzzles takes about 0.2 seconds, so call of(), toHex() and matches() on a
/// background thread. Copies are cheap, share one hash, and may be used on different threads.
class Fingerprint {
public:
    /// Makes an empty fingerprint, which matches no bytes.
    Fingerprint() = default;

    /// Hashes the bytes at once.
    static Fingerprint of(const QByteArray& bytes);
    /// Keeps the bytes, and hashes them only when the hash is first needed. This way, opening a
    /// large file does not wait for the hash.
    static Fingerprint lazilyOf(const QByteArray& bytes);
    /// Makes a fingerprint from a string that toHex() has returned.
    static Fingerprint fromHex(const QString& hex);

    /// Returns the hash as 40 hexadecimal digits, or an empty string for an empty fingerprint.
    QString toHex() const;
    bool matches(const QByteArray& bytes) const;

private:
    struct Shared;

    std::shared_ptr<Shared> shared_;
};

} // namespace lowbit
