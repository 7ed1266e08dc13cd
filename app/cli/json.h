#pragma once

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace lowbit::cli {

inline QByteArray jsonLine(const QJsonObject& object) {
    return QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n';
}

} // namespace lowbit::cli
