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
/// Labels made here show their text as it is, never as markup.
QLabel* makeLabel(const QString& text = {}, Tone tone = Tone::Plain);
QLabel* makeParagraph(const QString& text = {}, Tone tone = Tone::Muted);
QLabel* makeHeading(const QString& text = {});

/// A click leaves the keyboard on the board; Tab still reaches the button.
QToolButton* makeButton(QAction* action, ButtonRole role = ButtonRole::Plain);
/// Buttons side by side, of which one is checked.
QFrame* makeSegments(const QList<QAction*>& actions);
/// Widgets side by side. A null pointer is a stretch.
QHBoxLayout* makeRow(std::initializer_list<QWidget*> widgets);

/// Cards one above the other, of which the last takes the spare height.
QVBoxLayout* makeStack(std::initializer_list<QWidget*> cards);

/// The widget, with a scroll bar only where it is lower than it can be.
QScrollArea* makeScrollable(QWidget* widget);

/// Makes the tree a list of short lines with no header, which gives way where room is short.
void makeDenseList(QTreeView& tree, const QString& accessibleName);

/// Lets a long list of choices scroll, where it would fill the screen.
void makeScrolling(QComboBox& choices);

/// A width in digits of the widget's font, so that it follows the size of the text.
int digitsWide(const QWidget& widget, int digits);

/// A rounded sheet that stacks its contents.
class Card : public QFrame {
public:
    Card();
    QVBoxLayout* column() const { return column_; }

private:
    QVBoxLayout* column_;
};

} // namespace lowbit
