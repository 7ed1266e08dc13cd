#include "core/formats/line_editor.h"

#include "core/formats/line_ends.h"

namespace lowbit {

QByteArray LineEditor::at(LineNumber number) {
    const auto edit = edits_.find(number);
    return edit != edits_.end() && edit->second.text ? *edit->second.text
                                                     : source_.at(number).toByteArray();
}

void LineEditor::replace(LineNumber number, const QByteArray& text) {
    Q_ASSERT(number >= 1);
    edits_[number].text = text;
}

void LineEditor::remove(LineNumber number) {
    replace(number, {});
    edits_[number].removed = true;
}

void LineEditor::insertAbove(LineNumber number, const QByteArray& lines) {
    edits_[number].above += lines;
}

void LineEditor::insertBelow(LineNumber number, const QByteArray& lines) {
    edits_[number].below += lines;
}

QByteArray LineEditor::result() {
    const QByteArray& source = source_.bytes();
    const char* lineEnd = source.contains("\r\n")                           ? "\r\n"
                          : source.contains('\r') && !source.contains('\n') ? "\r"
                                                                            : "\n";
    const qsizetype firstStart = source_.startOf(1);
    QByteArray output;
    output.reserve(source.size());
    const auto insert = [&](QByteArray lines) {
        if (lines.isEmpty())
            return;
        if (output.size() > firstStart && !isLineEnd(QChar(output.back())))
            output += lineEnd;
        output += lines.replace('\n', lineEnd);
    };

    qsizetype copied = 0;
    const auto copyUpTo = [&](qsizetype end) {
        output += QByteArrayView(source).sliced(copied, end - copied);
        copied = end;
    };
    for (const auto& [number, edit] : edits_) {
        copyUpTo(source_.startOf(number));
        insert(edit.above);
        if (edit.text) {
            output += *edit.text;
            copied += source_.at(number).size();
        }
        if (edit.removed)
            copied = source_.startOf(number + 1);
        copyUpTo(source_.startOf(number + 1));
        insert(edit.below);
    }
    copyUpTo(source.size());
    return output;
}

} // namespace lowbit
