#include "ui/help/manual_window.h"

#include "ui/help/page_view.h"
#include "ui/parts/actions.h"
#include "ui/parts/announcement.h"
#include "ui/parts/search_field.h"
#include "ui/parts/widgets.h"

#include <QListWidget>

namespace lowbit {

ManualWindow::ManualWindow(QWidget* window)
    : QDialog(window), browser_(new PageView), results_(new QListWidget),
      query_(new SearchField(tr("Search the manual"), *results_)) {
    setWindowTitle(tr("Lowbit Manual"));
    // The manual opens over the right side of the main window, so that the board stays visible.
    QRect place = window->geometry().marginsRemoved({0, 60, 20, 20});
    place.setLeft(place.right() - std::min(digitsWide(*this, 72), place.width()));
    setGeometry(place);

    QAction* back = makeAction(this, tr("Back"), QKeySequence::Back, [this] {
        if (!results_->isVisible())
            browser_->backward();
        showResults(false);
    });
    QAction* contents =
        makeAction(this, tr("Contents"), Qt::ALT | Qt::Key_Home, [this] { open("index", {}); });
    back->setEnabled(false);
    connect(browser_, &QTextBrowser::backwardAvailable, back, &QAction::setEnabled);
    addAction(makeAction(this, {}, QKeySequence::Find, [this] {
        query_->setFocus();
        query_->selectAll();
        search(query_->text());
    }));

    results_->setProperty("role", "list");
    results_->setAccessibleName(tr("Results"));
    results_->setFocusPolicy(Qt::NoFocus);
    results_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    results_->setSpacing(2);
    connect(query_, &QLineEdit::textChanged, this, &ManualWindow::search);
    connect(query_, &QLineEdit::returnPressed, this, &ManualWindow::openResult);
    connect(results_, &QListWidget::clicked, this, &ManualWindow::openResult);

    auto* column = new QVBoxLayout(this);
    column->addLayout(makeRow({makeButton(back), makeButton(contents), query_}));
    column->addWidget(browser_);
    column->addWidget(results_);
}

void ManualWindow::showPage(QWidget* window, const QString& page, const QString& anchor) {
    auto* manual = window->findChild<ManualWindow*>();
    if (manual == nullptr)
        manual = new ManualWindow(window);
    manual->show();
    manual->activateWindow();
    manual->open(page, anchor);
    if (page == u"index")
        manual->query_->setFocus();
}

void ManualWindow::open(const QString& page, const QString& anchor) {
    showResults(false);
    browser_->setFocus();
    browser_->setSource(QUrl("qrc:/manual/" + page + ".md"));
    if (!anchor.isEmpty())
        browser_->scrollToSection(anchor);
}

void ManualWindow::search(const QString& query) {
    if (sections_.empty())
        sections_ = manualSections();
    matches_ = sectionsMatching(sections_, query);
    results_->clear();
    for (const ManualSection& section : matches_) {
        const QString place = section.heading == section.pageTitle
                                  ? section.heading
                                  : section.pageTitle + " › " + section.heading;
        results_->addItem(place + '\n' + excerptOf(section, query));
    }
    if (matches_.empty())
        results_->addItem(tr("No page has these words. The manual is in English."));
    else
        results_->setCurrentRow(0);
    showResults(!query.trimmed().isEmpty());
    announce(*results_, results_->item(0)->text());
}

void ManualWindow::openResult() {
    if (!results_->isVisible()) {
        search(query_->text());
    } else if (!matches_.empty()) {
        const ManualSection& section =
            matches_.at(static_cast<std::size_t>(results_->currentRow()));
        open(section.page, anchorOf(section.heading));
        browser_->highlight(query_->text());
    }
}

void ManualWindow::showResults(bool shown) {
    results_->setVisible(shown);
    browser_->setVisible(!shown);
    layout()->activate(); // The page needs its size before it can scroll to a section.
}

} // namespace lowbit
