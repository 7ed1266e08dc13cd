#pragma once

#include "core/program/language.h"
#include "ui/theme/theme.h"

#include <QSyntaxHighlighter>

namespace lowbit {

/// Colours the comments, strings and keywords of a learner's source.
class SourceHighlighter : public QSyntaxHighlighter {
public:
    /// The document becomes the parent of the highlighter.
    SourceHighlighter(QTextDocument* document, SourceLanguage language, const Theme& theme)
        : QSyntaxHighlighter(document), language_(language), theme_(&theme) {}

    const Theme& theme() const { return *theme_; }

protected:
    void highlightBlock(const QString& line) override;

private:
    qsizetype colourLongComment(const QString& line, qsizetype start, qsizetype inside, int kind);
    void colour(qsizetype start, qsizetype end, const QColor& colour);

    SourceLanguage language_;
    const Theme* theme_;
};

} // namespace lowbit
