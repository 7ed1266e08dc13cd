#include "core/listing/comments.h"

#include <QCoreApplication>
#include <QFile>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace lowbit {

QString textLanguage() {
    //: The code of your language, as in the files of resources/course and resources/listings
    return QCoreApplication::translate("Listing", "en");
}

QString withTranslatedComments(const QString& code, Language language) {
    // The groups are the indentation, the sign that starts the comment, and the comment's text.
    static const QRegularExpression cpp(
        R"((?m)(?|^( *)(// )(.*(?:\n\1// .*)*)|()(?<= )(// )(.*)))");
    static const QRegularExpression python(
        R"re((?m)(?|^( *)(# )(.*(?:\n\1# .*)*)|()(?<= )(# )(.*)|^( *)(""")([^"]*(?:"[^"]+)*?)(?=""")))re");
    QFile file(":/listings/comments_" + textLanguage() + ".json");
    if (!file.open(QIODevice::ReadOnly))
        return code;
    const QJsonObject translations = QJsonDocument::fromJson(file.readAll()).object();

    QString translated;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& comment :
         (language == Language::Python ? python : cpp).globalMatch(code)) {
        const bool isDocstring = comment.captured(2).startsWith(u'"');
        const QString lineBreak =
            '\n' + comment.captured(1) + (isDocstring ? QString() : comment.captured(2));
        const QJsonValue text =
            translations[comment.captured(3).replace(lineBreak, " ").simplified()];
        if (!text.isString())
            continue;
        translated += code.mid(copied, comment.capturedStart(3) - copied) +
                      text.toString().replace(u'\n', lineBreak);
        copied = comment.capturedEnd(3);
    }
    return translated + code.mid(copied);
}

} // namespace lowbit
