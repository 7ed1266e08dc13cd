#include "ui/source/variables_view.h"

#include "ui/parts/widgets.h"
#include "ui/theme/fonts.h"
#include "ui/theme/theme.h"

#include <QHeaderView>
#include <QPainter>
#include <QRegularExpression>

namespace lowbit {

namespace {

/// Leaves out the quotes and commas of a list of digits, so that all nine fit into the column.
QString shortened(QString value) {
    static const QRegularExpression cells(R"(^[[{]('?[\d.]'?, ){4,}'?[\d.]'?[]}]$)");
    return value.contains(cells) ? value.remove(u'\'').remove(u',') : value;
}

} // namespace

VariablesView::VariablesView() {
    makeDenseList(*this, tr("Variables"));
    setToolTip(tr("A value in bold has just changed."));
    setFont(scaledFont(codeFont(font()), 0.9));
    setColumnCount(2);
    setIndentation(digitsWide(*this, 2));
    setSelectionMode(NoSelection);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    header()->setMinimumSectionSize(digitsWide(*this, 10));
    const auto remember = [this](const QTreeWidgetItem* item) {
        if (expanded_.contains(pathOf(*item)) == item->isExpanded())
            return;
        if (!expanded_.remove(pathOf(*item)))
            expanded_.insert(pathOf(*item));
        refresh();
    };
    connect(this, &QTreeWidget::itemExpanded, this, remember);
    connect(this, &QTreeWidget::itemCollapsed, this, remember);
}

void VariablesView::setVariables(std::vector<Variable> variables) {
    variables_ = std::move(variables);
    placeholder_.clear();
    refresh();
}

void VariablesView::setPlaceholder(const QString& sentence) {
    variables_.clear();
    placeholder_ = sentence;
    refresh();
}

QString VariablesView::pathOf(const QTreeWidgetItem& item) {
    return (item.parent() != nullptr ? pathOf(*item.parent()) : QString()) + item.text(0);
}

/// Returns a text such as "000100110 {236} = 38" for a mask, and the plain value otherwise.
QString VariablesView::valueOf(const Variable& variable) {
    if (!variable.digits)
        return variable.value;
    return QString("%1 {%2} = %3").arg(variable.bits, variable.symbols, variable.value);
}

void VariablesView::refresh() {
    fill(*invisibleRootItem(), variables_);
    setAccessibleDescription(placeholder_);
    viewport()->update();
}

/// Updates the items in place, so that the tree keeps its scroll position. Only an expanded
/// variable gets items for its parts.
void VariablesView::fill(QTreeWidgetItem& parent, const std::vector<Variable>& variables) {
    while (std::cmp_greater(parent.childCount(), variables.size()))
        delete parent.takeChild(parent.childCount() - 1);
    const Theme& theme = Theme::current();
    int row = 0;
    for (const Variable& variable : variables) {
        QTreeWidgetItem* item =
            row < parent.childCount() ? parent.child(row) : new QTreeWidgetItem(&parent);
        ++row;
        const QString value = valueOf(variable);
        item->setText(
            0, fontMetrics().elidedText(variable.name, Qt::ElideMiddle, digitsWide(*this, 16)));
        item->setText(1, shortened(value));
        item->setToolTip(1, "<p>" + (variable.name + " = " + value).toHtmlEscaped());
        item->setData(1, Qt::AccessibleTextRole,
                      variable.hasJustChanged ? tr("%1, just changed").arg(value) : value);
        for (const int column : {0, 1}) {
            item->setFont(
                column,
                scaledFont(font(), 1, variable.hasJustChanged ? QFont::Bold : QFont::Normal));
            item->setForeground(column, variable.hasJustChanged ? theme.guess : theme.ink);
        }
        item->setChildIndicatorPolicy(variable.parts.empty() ? QTreeWidgetItem::DontShowIndicator
                                                             : QTreeWidgetItem::ShowIndicator);
        const bool isExpanded = expanded_.contains(pathOf(*item));
        if (isExpanded)
            fill(*item, variable.parts);
        item->setExpanded(isExpanded);
    }
}

void VariablesView::paintEvent(QPaintEvent* event) {
    QTreeWidget::paintEvent(event);
    QPainter painter(viewport());
    painter.setFont(parentWidget()->font());
    painter.setPen(Theme::current().muted);
    painter.drawText(viewport()->rect().adjusted(6, 2, -6, 0), Qt::TextWordWrap, placeholder_);
}

void VariablesView::changeEvent(QEvent* event) {
    QTreeWidget::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        refresh();
}

} // namespace lowbit
