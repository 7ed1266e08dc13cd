#include "ui/parts/widgets.h"

#include "ui/theme/fonts.h"

#include <QRegularExpression>
#include <QStyle>

namespace lowbit {

void setTone(QWidget* widget, Tone tone) {
    constexpr std::array names{"plain", "muted", "success", "warning", "danger"};
    const QString name = names.at(static_cast<std::size_t>(tone));
    if (widget->property("tone") == name)
        return;
    widget->setProperty("tone", name);
    if (widget->testAttribute(Qt::WA_WState_Polished)) {
        widget->style()->unpolish(widget);
        widget->style()->polish(widget);
        widget->update();
    }
}

QLabel* makeLabel(const QString& text, Tone tone) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    setTone(label, tone);
    return label;
}

QLabel* makeParagraph(const QString& text, Tone tone) {
    QLabel* label = makeLabel(text, tone);
    label->setWordWrap(true);
    label->setAlignment(Qt::AlignLeft | Qt::AlignTop);
    return label;
}

QLabel* makeHeading(const QString& text) {
    QLabel* label = makeLabel(text);
    label->setFont(scaledFont(label->font(), 1.2, QFont::DemiBold));
    return label;
}

void setTextWithCode(QLabel& label, const QString& text) {
    static const QRegularExpression code("`([^`]+)`");
    const QString span = QString(R"(<span style="font-family:'%1'">\1</span>)")
                             .arg(QFontInfo(codeFont(label.font())).family());
    const bool hasCode = text.contains(code);
    label.setTextFormat(hasCode ? Qt::RichText : Qt::PlainText);
    label.setText(hasCode ? text.toHtmlEscaped().replace(code, span) : text);
    label.setAccessibleName(QString(text).replace(code, R"(\1)"));
}

QToolButton* makeButton(QAction* action, ButtonRole role) {
    constexpr std::array names{"flat", "plain", "primary", "round", "segment", "link", "tab"};
    auto* button = new QToolButton;
    button->setProperty("role", names.at(static_cast<std::size_t>(role)));
    button->setDefaultAction(action);
    QObject::connect(action, &QAction::visibleChanged, button,
                     [=] { button->setVisible(action->isVisible()); });
    button->setFocusPolicy(Qt::TabFocus);
    button->setPopupMode(QToolButton::InstantPopup);
    if (role == ButtonRole::Round)
        button->setFixedSize(33, 33);
    return button;
}

QFrame* makeSegments(const QList<QAction*>& actions) {
    auto* frame = new QFrame;
    frame->setProperty("role", "segments");
    frame->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    auto* row = new QHBoxLayout(frame);
    row->setContentsMargins(2, 2, 2, 2);
    row->setSpacing(0);
    for (QAction* action : actions)
        row->addWidget(makeButton(action, ButtonRole::Segment));
    return frame;
}

QHBoxLayout* makeRow(std::initializer_list<QWidget*> widgets) {
    auto* row = new QHBoxLayout;
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(6);
    for (QWidget* widget : widgets) {
        if (widget != nullptr)
            row->addWidget(widget);
        else
            row->addStretch();
    }
    return row;
}

QVBoxLayout* makeStack(std::initializer_list<QWidget*> cards) {
    auto* stack = new QVBoxLayout;
    stack->setContentsMargins(0, 0, 0, 0);
    stack->setSpacing(10);
    for (QWidget* card : cards)
        stack->addWidget(card);
    stack->setStretch(stack->count() - 1, 1);
    return stack;
}

QScrollArea* makeScrollable(QWidget* widget) {
    auto* area = new QScrollArea;
    area->setWidget(widget);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setFocusPolicy(Qt::NoFocus);
    return area;
}

void makeDenseList(QTreeView& tree, const QString& accessibleName) {
    tree.setProperty("role", "list");
    tree.setProperty("dense", true);
    tree.setAccessibleName(accessibleName);
    tree.setHeaderHidden(true);
    tree.setUniformRowHeights(true);
    tree.setFocusPolicy(Qt::TabFocus);
    tree.setMinimumHeight(4 * tree.fontMetrics().lineSpacing());
    tree.setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
}

void makeScrolling(QComboBox& choices) {
    // Without this, Qt shows the list as a menu, which ignores setMaxVisibleItems().
    choices.setStyleSheet("combobox-popup: 0");
    choices.setMaxVisibleItems(14);
    choices.view()->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
}

int digitsWide(const QWidget& widget, int digits) {
    return widget.fontMetrics().horizontalAdvance(QString(digits, u'0'));
}

Card::Card() : column_(new QVBoxLayout(this)) {
    setProperty("role", "card");
    column_->setContentsMargins(16, 11, 16, 12);
    column_->setSpacing(7);
}

} // namespace lowbit
