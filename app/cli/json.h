#pragma once

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace lowbit::cli {

/// Returns the object as one line of JSON, with its line break.
inline QByteArray jsonLine(const QJsonObject& object) {
    return QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n';
}

} // namespace lowbit::cli
