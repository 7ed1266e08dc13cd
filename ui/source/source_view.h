#pragma once

#include "core/program/source.h"
#include "ui/parts/figure.h"
#include "ui/source/source_highlighter.h"
#include "ui/source/text_pane.h"

#include <set>

namespace lowbit {

/// The lines that a SourceView marks.
struct SourceMarks {
    SourceLine current = 0; ///< The line that has just run.
    /// The lines that are blamed for a fault. The first line is marked most strongly.
    std::vector<SourceLine> faulty{};
    std::set<SourceLine> breakable{}; ///< The lines on which a breakpoint can be set.
    std::set<SourceLine> breakpoints{};

    friend bool operator==(const SourceMarks&, const SourceMarks&) = default;
};

/// Shows a learner's source, with colours, line numbers and marks.
class SourceView : public TextPane {
    Q_OBJECT

public:
    SourceView();

    /// If this is a new version of the same file, the view keeps its scroll position.
    void setSource(const Source& source);
    void setMarks(const SourceMarks& marks);
    const SourceMarks& marks() const { return marks_; }
    /// Scrolls to the line, unless the line is in view already. The line 0 is ignored.
    void reveal(SourceLine line);
    /// Returns the lines around the last revealed line as a picture to export.
    Drawing drawing() const;

signals:
    /// Emitted when the person clicks a line, or presses Enter on it.
    void lineChosen(lowbit::SourceLine line);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QTextBlock blockOf(SourceLine line) const;
    std::optional<QColor> backgroundOf(SourceLine line, const Theme& theme) const;
    void colourText();
    void colourLines();
    void fitFont();
    void placeGutter();
    void paintGutter();
    void paintMarks(QPainter& painter, const QRectF& row, SourceLine line) const;

    Source source_;
    SourceMarks marks_;
    SourceLine revealed_ = 0;
    QWidget* gutter_ = new QWidget(this); ///< The left margin, with the line numbers and the marks.
    SourceHighlighter* highlighter_ = nullptr;
};

} // namespace lowbit
