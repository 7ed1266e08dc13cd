#include "ui/document/fingerprint.h"

#include <QCryptographicHash>

#include <mutex>
#include <optional>

namespace lowbit {
namespace {

QString sha1Of(const QByteArray& bytes) {
    return QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Sha1).toHex());
}

} // namespace

/// The data that all copies of a fingerprint share.
struct Fingerprint::Shared {
    std::mutex mutex;
    QByteArray bytes;           ///< The bytes to hash. They are released once they are hashed.
    std::optional<QString> hex; ///< The hash, once it has been computed.
};

Fingerprint Fingerprint::of(const QByteArray& bytes) {
    return fromHex(sha1Of(bytes));
}

Fingerprint Fingerprint::lazilyOf(const QByteArray& bytes) {
    Fingerprint fingerprint;
    fingerprint.shared_ = std::make_shared<Shared>();
    fingerprint.shared_->bytes = bytes;
    return fingerprint;
}

Fingerprint Fingerprint::fromHex(const QString& hex) {
    Fingerprint fingerprint;
    fingerprint.shared_ = std::make_shared<Shared>();
    fingerprint.shared_->hex = hex;
    return fingerprint;
}

QString Fingerprint::toHex() const {
    if (!shared_)
        return {};
    const std::scoped_lock lock(shared_->mutex);
    std::optional<QString>& hex = shared_->hex;
    if (!hex)
        hex = sha1Of(std::exchange(shared_->bytes, {}));
    return *hex;
}

bool Fingerprint::matches(const QByteArray& bytes) const {
    return toHex() == sha1Of(bytes);
}

} // namespace lowbit
