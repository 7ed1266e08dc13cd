#pragma once

// The small parts that every panel is built from. Their looks are in resources/style.qss.

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QFrame>
#include <QLabel>
#include <QScrollArea>
#include <QToolButton>
#include <QTreeView>

namespace lowbit {

enum class Tone : std::uint8_t { Plain, Muted, Success, Warning, Danger };
enum class ButtonRole : std::uint8_t { Flat, Plain, Primary, Round, Segment, Link, Tab };

void setTone(QWidget* widget, Tone tone);
/// Labels made here show their text as it is, and never read it as HTML.
QLabel* makeLabel(const QString& text = {}, Tone tone = Tone::Plain);
QLabel* makeParagraph(const QString& text = {}, Tone tone = Tone::Muted);
QLabel* makeHeading(const QString& text = {});
/// Sets the label's text. Each part between backquotes, such as `rows`, gets a fixed-width font.
/// The text is never read as HTML.
void setTextWithCode(QLabel& label, const QString& text);

/// Makes a button for the action. A click on it leaves the keyboard focus on the board, but Tab
/// still reaches the button.
QToolButton* makeButton(QAction* action, ButtonRole role = ButtonRole::Plain);
/// Makes one joined row of buttons, like the Edit, Play and Watch buttons.
QFrame* makeSegments(const QList<QAction*>& actions);
/// Lays the widgets out side by side. A null pointer adds a gap that takes up the spare width.
QHBoxLayout* makeRow(std::initializer_list<QWidget*> widgets);

/// Lays the widgets out one above the other. The last widget takes the spare height.
QVBoxLayout* makeStack(std::initializer_list<QWidget*> cards);

/// Puts the widget in a scroll area, which shows a scroll bar only if the widget does not fit.
QScrollArea* makeScrollable(QWidget* widget);

/// Styles the tree as a list of short lines with no header. When space is short, the list shrinks
/// before other widgets do.
void makeDenseList(QTreeView& tree, const QString& accessibleName);

/// Makes a long drop-down list scroll, so that it does not fill the screen.
void makeScrolling(QComboBox& choices);

/// Returns the width in pixels of a number with `digits` digits, in the widget's font. A size that
/// is computed this way grows and shrinks with the font.
int digitsWide(const QWidget& widget, int digits);

/// A panel with rounded corners, whose contents are stacked in column().
class Card : public QFrame {
public:
    Card();
    QVBoxLayout* column() const { return column_; }

private:
    QVBoxLayout* column_;
};

} // namespace lowbit
