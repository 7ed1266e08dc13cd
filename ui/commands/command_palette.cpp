#include "ui/commands/command_palette.h"

#include "ui/commands/command_search.h"
#include "ui/parts/announcement.h"
#include "ui/parts/search_field.h"
#include "ui/parts/widgets.h"
#include "ui/theme/theme.h"

#include <QHeaderView>
#include <QTreeWidget>

namespace lowbit {

void CommandPalette::showFor(Commands& commands, QWidget* window) {
    auto* palette = new CommandPalette(commands, window);
    openDialog(palette, [&commands, palette] { commands.run(*palette->chosen()); });
}

CommandPalette::CommandPalette(const Commands& commands, QWidget* window)
    : QDialog(window), all_(commands.all()), list_(new QTreeWidget),
      summary_(makeLabel({}, Tone::Muted)) {
    setWindowTitle(tr("Find a Command"));
    std::erase_if(all_, [](const auto& command) { return command.id == CommandId::FindCommand; });

    list_->setProperty("role", "list");
    list_->setAccessibleName(tr("Commands"));
    list_->setFocusPolicy(Qt::NoFocus);
    list_->setRootIsDecorated(false);
    list_->setUniformRowHeights(true);
    list_->setColumnCount(3);
    list_->setHeaderHidden(true);
    list_->header()->setStretchLastSection(false);
    list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    list_->setColumnWidth(1, digitsWide(*this, 19));
    list_->setColumnWidth(2, digitsWide(*this, 17));

    auto* field = new SearchField(tr("Type what you want to do"), *list_);
    auto* column = new QVBoxLayout(this);
    column->addWidget(field);
    column->addWidget(list_, 1);
    column->addWidget(summary_);
    resize(QSize(digitsWide(*this, 78), 26 * fontMetrics().height()).boundedTo(window->size()));

    connect(field, &QLineEdit::textChanged, this, &CommandPalette::filter);
    connect(field, &QLineEdit::returnPressed, this, &CommandPalette::accept);
    connect(list_, &QTreeWidget::clicked, this, &CommandPalette::accept);
    filter({});
}

void CommandPalette::accept() {
    if (chosen() != nullptr)
        QDialog::accept();
}

void CommandPalette::filter(const QString& query) {
    matches_ = commandsMatching(all_, query);
    list_->clear();
    for (const Commands::Listed& command : matches_) {
        const QAction& action = *command.action;
        auto* item = new QTreeWidgetItem(
            list_, {nameOf(command) + (action.isChecked() ? " ✓" : ""), command.group,
                    action.shortcut().toString(QKeySequence::NativeText)});
        item->setTextAlignment(2, Qt::AlignRight | Qt::AlignVCenter);
        item->setDisabled(!command.canRun);
        if (command.canRun)
            item->setForeground(1, Theme::current().muted);
    }
    list_->setCurrentItem(list_->topLevelItem(0));
    summary_->setText(matches_.empty()      ? tr("No command has these words.")
                      : chosen() == nullptr ? tr("Grey commands cannot be used now.")
                                            : tr("Enter runs the command, and Esc closes."));
    announce(*list_, chosen() != nullptr ? nameOf(*chosen()) : summary_->text());
}

const Commands::Listed* CommandPalette::chosen() const {
    const int row = list_->currentIndex().row();
    const auto* command = row < 0 ? nullptr : &matches_.at(static_cast<std::size_t>(row));
    return command != nullptr && command->canRun ? command : nullptr;
}

} // namespace lowbit
