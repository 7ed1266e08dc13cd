#pragma once

#include <QLabel>
#include <QScrollArea>

namespace lowbit {

/// Keeps a fixed space for labels whose text changes, so that the widgets below never move. Text
/// that does not fit can be scrolled.
class TextArea : public QScrollArea {
public:
    /// The area is high enough for `characters` characters at its present width, plus `extraLines`
    /// lines.
    TextArea(std::initializer_list<QLabel*> labels, int characters, int extraLines = 0);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {0, fontMetrics().lineSpacing()}; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    int characters_;
    int extraLines_;
};

/// A TextArea for a text that seldom changes. It is only as high as its text needs, up to
/// `mostLines` lines.
class FittedTextArea : public TextArea {
public:
    FittedTextArea(std::initializer_list<QLabel*> labels, int mostLines)
        : TextArea(labels, 0), mostLines_(mostLines) {}

    QSize sizeHint() const override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    int mostLines_;
};

} // namespace lowbit
