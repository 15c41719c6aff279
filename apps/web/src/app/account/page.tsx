import { AccountPage } from "../../features/account/account-page";

// A reset link's token is in this page's address.
export const metadata = { referrer: "strict-origin" };

export default function Account() {
  return <AccountPage />;
}
